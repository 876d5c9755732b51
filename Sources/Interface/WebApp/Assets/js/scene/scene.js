// The world behind the ride screen. Snapshots bring it up to date, and each frame moves it on a little.
import { one } from "../dom.js";
import { readModel } from "../gl/model.js";
import { Renderer } from "../gl/renderer.js";
import { getBytes } from "../hub.js";
import { drawChaseView, roadAt } from "./chase-view.js";
import { drawMap } from "./flat-map.js";
import { Glide } from "./glide.js";
import { fetchPiece, Tiles } from "./tiles.js";
import { showTurns } from "./turns.js";

/** @typedef {import("../feed.js").Snapshot} Snapshot */

/** How fast the cyclist's legs are drawn for a bike that gives power but no cadence. */
const STAND_IN_RPM = 85;
const LONGEST_FRAME_SECONDS = 0.25;
/** The share of its lag behind the rider's heading that the camera makes up in a second. */
const CAMERA_TURN_RATE = 3;
const MAP_REDRAW_MS = 200;
/** How much the map shows, as a share of the distance that can be seen. */
const MAP_SPAN = { inCorner: 0.8, asWholeView: 1.1 };

const screen = one("#ride");
/** @type {HTMLCanvasElement} */
const canvas = one("#scene");
const renderer = Renderer.on(canvas);
const sightMetres = Number(canvas.dataset.sight);

/** @type {import("./chase-view.js").World} */
const world = {
  glide: new Glide(),
  tiles: new Tiles(Number(canvas.dataset.tile), sightMetres, release),
  sightMetres,
  overlay: null,
  cyclist: null,
  pedalTurns: 0,
  ghostLeadMetres: null,
  heading: Number.NaN,
};
let pedalRPM = 0;
let overlayVersion = "";
let lastFrameAt = 0;
let mapDrawnAt = 0;

/** @param {import("./tiles.js").Piece} piece */
function release(piece) {
  if (renderer && piece.shape) renderer.release(piece.shape);
}

/** @param {Snapshot} snapshot */
function pedalRPMIn({ state, cadence_rpm, power_w }) {
  if (state !== "riding") return 0;
  if (cadence_rpm !== null) return cadence_rpm;
  return power_w !== null && power_w > 0 ? STAND_IN_RPM : 0;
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
  world.glide.hear(road, snapshot.state === "riding");
  world.ghostLeadMetres = road.ghost_m === null ? null : road.ghost_m - road.metres;
  pedalRPM = pedalRPMIn(snapshot);
  showTurns(road.choices || []);
  if (road.overlay && road.overlay !== overlayVersion) await replaceOverlay(road.overlay);
  await loadTilesRound(road.metres);
}

/** @param {string} version */
async function replaceOverlay(version) {
  overlayVersion = version;
  const overlay = await fetchPiece("/ride/overlay.glb");
  if (world.overlay) release(world.overlay);
  world.overlay = overlay;
}

/** @param {number} metres Along the ride. */
async function loadTilesRound(metres) {
  let mayMissMore = true;
  while (mayMissMore) mayMissMore = await world.tiles.fetchNext(world.glide.place(metres));
  canvas.dataset.tiles = String(world.tiles.pieces.length);
}

async function loadCyclist() {
  const bytes = await getBytes("/ride/cyclist.glb");
  if (bytes) world.cyclist = readModel(bytes);
}

/**
 * @param {number} heading
 * @param {number} seconds Since the last frame.
 */
function turnCameraToward(heading, seconds) {
  const isFirstFrame = Number.isNaN(world.heading);
  if (isFirstFrame) {
    world.heading = heading;
    return;
  }
  const difference = heading - world.heading;
  const shorterWayRound = Math.atan2(Math.sin(difference), Math.cos(difference));
  world.heading += shorterWayRound * Math.min(1, seconds * CAMERA_TURN_RATE);
}

/** @param {number[]} place */
function redrawMap(place) {
  const { pieces } = world.tiles;
  if (world.overlay) pieces.push(world.overlay);
  const span = renderer ? MAP_SPAN.inCorner : MAP_SPAN.asWholeView;
  drawMap(one("#map"), pieces, { place, heading: world.heading, metresAcross: sightMetres * span });
}

/** @param {number} now */
function drawFrame(now) {
  requestAnimationFrame(drawFrame);
  const seconds = Math.min(LONGEST_FRAME_SECONDS, (now - lastFrameAt) / 1000);
  lastFrameAt = now;
  if (!world.glide.hasTrail) return;

  world.glide.advance(seconds);
  world.pedalTurns += (pedalRPM / 60) * seconds;
  const road = roadAt(world.glide, world.glide.metres);
  turnCameraToward(road.heading, seconds);

  if (now - mapDrawnAt > MAP_REDRAW_MS) {
    mapDrawnAt = now;
    redrawMap(road.place);
  }
  if (renderer) drawChaseView(renderer, world, road);
}

screen.addEventListener("snapshot", (event) => hear(/** @type {CustomEvent<Snapshot>} */ (event).detail));
screen.toggleAttribute("data-flat", !renderer);
requestAnimationFrame(drawFrame);
loadCyclist();
