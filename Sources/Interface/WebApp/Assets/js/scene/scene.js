// The chase camera behind the cyclist.
import { one } from "../dom.js";
import { aboutUp, multiply, placement } from "../gl/matrix.js";
import { poseModel, readModel } from "../gl/model.js";
import { makeRenderer } from "../gl/renderer.js";
import { getBytes } from "../hub.js";
import { drawMap } from "./flat-map.js";
import { Glide } from "./glide.js";
import { fetchPiece, Tiles } from "./tiles.js";
import { showTurns } from "./turns.js";

const SUN = [0.55, 0.62, 0.56];
/** The colour of the sky at the horizon, as in scene.css. */
const HAZE = [0.851, 0.906, 0.949];
const ORIGIN = placement([0, 0, 0]);

/** @type {HTMLCanvasElement} */
const canvas = one("#scene");
const renderer = makeRenderer(canvas);
const sun = one("#sun");
const sight = Number(canvas.dataset.sight);
const tiles = new Tiles(Number(canvas.dataset.tile), sight, (shape) => renderer?.release(shape));
const glide = new Glide();
/** @type {import("../gl/model.js").Model | undefined} */
let cyclist;
/** @type {import("./tiles.js").Piece | undefined} */
let overlay;
const live = { cadence: 0, turns: 0, overlay: "", ghostLead: Number.NaN, heading: Number.NaN, frameAt: 0, mappedAt: 0 };

one("#ride").addEventListener("snapshot", async (event) => {
  const { road, state, cadence_rpm, power_w } = /** @type {CustomEvent} */ (event).detail;
  // After a restart the hub has no scenery until a tile is asked for.
  if (!road.trail) return getBytes("/ride/tiles/0/0");
  glide.hear(road, state === "riding");
  showTurns(road.choices ?? []);
  live.cadence = state === "riding" ? (cadence_rpm ?? (power_w > 0 ? 85 : 0)) : 0;
  live.ghostLead = (road.ghost_m ?? Number.NaN) - road.metres;
  if (road.overlay && road.overlay !== live.overlay) {
    live.overlay = road.overlay;
    const next = await fetchPiece("/ride/overlay.glb");
    if (overlay?.shape) renderer?.release(overlay.shape);
    overlay = next ?? undefined;
  }
  while (await tiles.keepUp(glide.place(road.metres)));
  canvas.dataset.tiles = String(tiles.loaded.size);
});

/**
 * The cyclist's parts at that distance along the ride.
 * @param {number} metres
 * @param {number} aside To the right of the road's middle.
 */
function rider(metres, aside) {
  const [here, behind, ahead] = [0, -1.5, 1.5].map((offset) => glide.place(metres + offset));
  const heading = Math.atan2(behind[2] - ahead[2], ahead[0] - behind[0]);
  const climb = Math.atan2(ahead[1] - behind[1], 3) / 2;
  const base = multiply(
    placement(here, aboutUp(heading)),
    placement([0, 0, aside], [0, 0, Math.sin(climb), Math.cos(climb)]),
  );
  return { here, heading, base, parts: cyclist ? poseModel(cyclist, live.turns, base) : [] };
}

/** @param {{ shape: import("../gl/model.js").Shape }} part */
function isLarge({ shape: { low, high } }) {
  return Math.hypot(high[0] - low[0], high[1] - low[1], high[2] - low[2]) > 0.24;
}

/** @param {number} now */
function frame(now) {
  requestAnimationFrame(frame);
  const seconds = Math.min(0.25, (now - live.frameAt) / 1000);
  live.frameAt = now;
  if (glide.trail.length < 2) return;
  glide.advance(seconds);
  live.turns += (live.cadence / 60) * seconds;
  const { here, heading, base, parts } = rider(glide.metres, 0.6);
  const turn = Math.atan2(Math.sin(heading - live.heading), Math.cos(heading - live.heading));
  live.heading = Number.isNaN(turn) ? heading : live.heading + turn * Math.min(1, seconds * 3);
  if (now - live.mappedAt > 200) {
    live.mappedAt = now;
    const pieces = [...tiles.loaded.values(), ...(overlay ? [overlay] : [])];
    drawMap(one("#map"), pieces, { place: here, heading: live.heading, metresAcross: sight * (renderer ? 0.8 : 1.1) });
  }
  if (!renderer) return;

  // The camera keeps to the road just ridden, which is what keeps it out of the walls.
  const back = glide.place(glide.metres - 6.5);
  const eye = [back[0], Math.max(back[1] + 2.5, here[1] + 1.9), back[2]];
  const target = [here[0] + Math.cos(live.heading) * 3, here[1] + 1.45, here[2] - Math.sin(live.heading) * 3];
  const lens = canvas.clientHeight > canvas.clientWidth ? 0.68 : 0.5;
  renderer.begin({ eye, target, lens, near: 0.8, far: sight * 2 }, SUN, [...HAZE, 1.9 / sight]);
  const looking = Math.atan2(eye[2] - target[2], target[0] - eye[0]);
  const toSun = looking - Math.atan2(-SUN[2], SUN[0]);
  sun.style.translate = Math.cos(toSun) > 0.1 ? `${(Math.tan(toSun) / lens) * 50}vh` : "200vw";
  renderer.draw(
    [...tiles.ahead(eye, looking), ...(overlay?.shape ? [overlay.shape] : [])].map((shape) => ({
      shape,
      matrix: ORIGIN,
    })),
  );
  // The small bones would add draw calls, and nothing that shows.
  renderer.shadow(parts.filter(isLarge), base, 0.6);
  renderer.draw(parts, { gloss: 0.1 });
  if (live.ghostLead > -6 && live.ghostLead < 55)
    renderer.stain(rider(glide.metres + live.ghostLead, -0.9).parts.filter(isLarge), [1, 1, 1, 0.55]);
}

one("#ride").toggleAttribute("data-flat", !renderer);
requestAnimationFrame(frame);
getBytes("/ride/cyclist.glb").then((bytes) => {
  if (bytes) cyclist = readModel(bytes);
});
