// The world behind the ride screen. Snapshots bring it up to date, and each frame moves it on a little.
import { one } from "../dom.js";
import { readModel } from "../gl/model.js";
import { getBytes } from "../hub.js";
import { ChaseView } from "./chase-view.js";
import { Cyclist } from "./cyclist.js";
import { DAYLIGHTS } from "./daylight.js";
import { Detail } from "./detail.js";
import { drawMap } from "./flat-map.js";
import { shorterTurn } from "./glide.js";
import { Riders } from "./riders.js";
import { fetchPiece, Tiles } from "./tiles.js";
import { showTurns } from "./turns.js";

/** @typedef {import("../feed.js").Snapshot} Snapshot */

const LONGEST_FRAME_SECONDS = 0.25;
/** The share of its lag behind the rider's heading that the camera makes up in a second. */
const CAMERA_TURN_RATE = 3;
const MAP_REDRAW_MS = 200;
/** How much the map shows, as a share of the distance that can be seen. */
const MAP_SPAN = { inCorner: 0.8, asWholeView: 1.1 };

const screen = one("#ride");
/** @type {HTMLCanvasElement} */
const canvas = one("#scene");
const sightMetres = Number(canvas.dataset.sight);

/** @type {import("./chase-view.js").World} */
const world = {
  riders: new Riders(),
  tiles: new Tiles(Number(canvas.dataset.tile), sightMetres, release),
  sightMetres,
  overlay: null,
  horizon: null,
  cyclist: null,
  heading: Number.NaN,
  pulledBack: 0,
  detail: new Detail(new URLSearchParams(location.search).get("detail")),
};
const { glide } = world.riders;
let chaseView = makeChaseView();
let isAtFinish = false;
let overlayVersion = "";
let horizonTile = "";
let lastFrameAt = 0;
let mapDrawnAt = 0;

/** Null where the browser has no WebGL2. */
function makeChaseView() {
  const gl = canvas.getContext("webgl2", { stencil: true });
  return gl && new ChaseView(canvas, gl, DAYLIGHTS[canvas.dataset.light || "day"]);
}

/** @param {import("./tiles.js").Piece | null} piece */
function release(piece) {
  if (!chaseView || !piece) return;
  if (piece.shape) chaseView.shapes.release(piece.shape);
  if (piece.smallThings) chaseView.shapes.release(piece.smallThings);
}

/** @param {Snapshot} snapshot */
async function hear(snapshot) {
  const { road } = snapshot;
  if (!road) return;
  if (!road.trail) {
    // After a restart the hub has no scenery until a tile is asked for.
    getBytes("/ride/tiles/0/0");
    return;
  }
  world.riders.hear(snapshot, road);
  isAtFinish = road.is_at_finish;
  showTurns(road.choices || []);
  if (road.overlay && road.overlay !== overlayVersion) await replaceOverlay(road.overlay);
  if (chaseView && "horizon" in canvas.dataset) await keepHorizonRound(glide.place(road.metres));
  await loadTiles();
}

/** @param {string} version */
async function replaceOverlay(version) {
  overlayVersion = version;
  const overlay = await fetchPiece("/ride/overlay.glb");
  release(world.overlay);
  world.overlay = overlay;
}

/** @param {number[]} place */
async function keepHorizonRound(place) {
  const tile = world.tiles.nameAt(place);
  if (tile === horizonTile) return;
  horizonTile = tile;
  const horizon = await fetchPiece(`/ride/horizon/${tile}`);
  if (!horizon) {
    horizonTile = "";
    return;
  }
  release(world.horizon);
  world.horizon = horizon;
}

async function loadTiles() {
  let mayMissMore = true;
  while (mayMissMore) mayMissMore = await world.tiles.fetchNext(glide.place(glide.heardMetres));
  canvas.dataset.tiles = String(world.tiles.pieces.length);
}

async function loadCyclist() {
  const [seated, standing] = await Promise.all([getBytes("/ride/cyclist.glb"), getBytes("/ride/cyclist-standing.glb")]);
  if (seated && standing) world.cyclist = new Cyclist(readModel(seated), readModel(standing));
}

/**
 * @param {number} heading
 * @param {number} seconds Since the last frame.
 */
function turnCameraToward(heading, seconds) {
  const isFirstFrame = Number.isNaN(world.heading);
  if (isFirstFrame) world.heading = heading;
  world.heading += shorterTurn(heading - world.heading) * Math.min(1, seconds * CAMERA_TURN_RATE);
}

/** @param {number[]} place */
function redrawMap(place) {
  const { pieces } = world.tiles;
  if (world.overlay) pieces.push(world.overlay);
  const span = chaseView ? MAP_SPAN.inCorner : MAP_SPAN.asWholeView;
  drawMap(one("#map"), pieces, { place, heading: world.heading, metresAcross: sightMetres * span });
}

/** @param {number} now */
function drawFrame(now) {
  requestAnimationFrame(drawFrame);
  const seconds = Math.min(LONGEST_FRAME_SECONDS, (now - lastFrameAt) / 1000);
  lastFrameAt = now;
  if (!glide.hasTrail) return;

  world.riders.advance(seconds);
  const road = glide.roadAt(glide.metres);
  turnCameraToward(road.heading, seconds);
  world.pulledBack += (Number(isAtFinish) - world.pulledBack) * Math.min(1, seconds * CAMERA_TURN_RATE);
  if (now - mapDrawnAt > MAP_REDRAW_MS) {
    mapDrawnAt = now;
    redrawMap(road.place);
  }
  if (!chaseView) return;
  world.detail.noteFrame(seconds);
  if (canvas.dataset.detail !== world.detail.level.name) canvas.dataset.detail = world.detail.level.name;
  chaseView.draw(world, road.place);
}

screen.addEventListener("snapshot", (event) => hear(/** @type {CustomEvent<Snapshot>} */ (event).detail));
screen.toggleAttribute("data-flat", !chaseView);
// Phones take the context away while they are locked.
canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
canvas.addEventListener("webglcontextrestored", () => {
  chaseView = makeChaseView();
});
requestAnimationFrame(drawFrame);
if (chaseView) loadCyclist();
