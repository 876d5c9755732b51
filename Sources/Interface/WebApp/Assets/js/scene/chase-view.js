// The 3D view from behind the cyclist.
import { one } from "../dom.js";
import { IDENTITY, multiply, pitch, placement, yaw } from "../gl/matrix.js";
import { poseModel } from "../gl/model.js";

/** @typedef {import("../gl/matrix.js").Camera} Camera */
/** @typedef {import("../gl/model.js").Placed} Placed */
/** @typedef {import("./glide.js").Glide} Glide */

/**
 * @typedef {object} World All that a frame shows.
 * @property {Glide} glide
 * @property {import("./tiles.js").Tiles} tiles
 * @property {number} sightMetres
 * @property {import("./tiles.js").Piece | null} overlay The marks on the streets.
 * @property {import("../gl/model.js").Model | null} cyclist Its loop is one turn of the pedals, in one second.
 * @property {number} pedalTurns
 * @property {number | null} ghostLeadMetres
 * @property {number} heading The camera's, which follows the rider's with a lag.
 */

const TOWARD_SUN = [0.55, 0.62, 0.56];
/** The colour of the sky at the horizon, as in scene.css. */
const HAZE_COLOUR = [0.851, 0.906, 0.949];
/** Thick enough to hide the edge of the world. */
const HAZE_DEPTH_AT_LIMIT_OF_SIGHT = 1.9;
const SHADOW_SLANT = 0.6;
/** Smaller bones would add draw calls to a shadow, and nothing that shows. */
const LARGE_PART_METRES = 0.24;
/** The bike points from the road this far behind it to the road this far ahead. */
const AIM_METRES = 1.5;
const RIDER_RIGHT_OF_MIDDLE_METRES = 0.6;

const GHOST = { rightOfMiddleMetres: -0.9, leastLeadMetres: -6, mostLeadMetres: 55, colour: [1, 1, 1, 0.55] };
const EYE = { behindMetres: 6.5, aboveRoadMetres: 2.5, leastAboveRiderMetres: 1.9 };
const TARGET = { aheadMetres: 3, aboveRoadMetres: 1.45 };
const LENS = { upright: 0.68, sideways: 0.5 };

const sun = one("#sun");

/**
 * Radians anticlockwise from east.
 * @param {number[]} from
 * @param {number[]} to
 */
function headingBetween(from, to) {
  return Math.atan2(from[2] - to[2], to[0] - from[0]);
}

/**
 * Where the road is at that distance along the ride, and how it runs there.
 * @param {Glide} glide
 * @param {number} metres
 */
export function roadAt(glide, metres) {
  const behind = glide.place(metres - AIM_METRES);
  const ahead = glide.place(metres + AIM_METRES);
  return {
    place: glide.place(metres),
    heading: headingBetween(behind, ahead),
    climb: Math.atan2(ahead[1] - behind[1], 2 * AIM_METRES),
  };
}

/**
 * @param {World} world
 * @param {ReturnType<typeof roadAt>} road
 * @param {number} rightOfMiddleMetres
 */
function cyclistOn(world, road, rightOfMiddleMetres) {
  const onMiddle = placement(road.place, yaw(road.heading));
  const toSide = placement([0, 0, rightOfMiddleMetres], pitch(road.climb));
  const base = multiply(onMiddle, toSide);
  const parts = world.cyclist ? poseModel(world.cyclist, world.pedalTurns, base) : [];
  return { base, parts };
}

/** @param {Placed} part */
function isLarge(part) {
  const { low, high } = part.shape;
  return Math.hypot(high[0] - low[0], high[1] - low[1], high[2] - low[2]) > LARGE_PART_METRES;
}

/**
 * The camera keeps to the road just ridden, which is what keeps it out of the walls.
 * @param {World} world
 * @param {number[]} rider
 * @param {HTMLCanvasElement} canvas
 * @returns {Camera}
 */
function cameraBehind({ glide, heading, sightMetres }, rider, canvas) {
  const behind = glide.place(glide.metres - EYE.behindMetres);
  const eyeHeight = Math.max(behind[1] + EYE.aboveRoadMetres, rider[1] + EYE.leastAboveRiderMetres);
  const isUpright = canvas.clientHeight > canvas.clientWidth;
  return {
    eye: [behind[0], eyeHeight, behind[2]],
    target: [
      rider[0] + Math.cos(heading) * TARGET.aheadMetres,
      rider[1] + TARGET.aboveRoadMetres,
      rider[2] - Math.sin(heading) * TARGET.aheadMetres,
    ],
    lens: isUpright ? LENS.upright : LENS.sideways,
    near: 0.8,
    far: sightMetres * 2,
  };
}

/**
 * The sun is part of the page's background, and slides across it as the camera turns.
 * @param {number} looking
 * @param {number} lens
 */
function slideSun(looking, lens) {
  const angle = looking - headingBetween([0, 0, 0], TOWARD_SUN);
  const isAhead = Math.cos(angle) > 0.1;
  const halfHeightsRight = Math.tan(angle) / lens;
  const offset = isAhead ? `${halfHeightsRight * 50}vh` : "200vw";
  sun.style.transform = `translateX(${offset})`;
}

/**
 * @param {import("../gl/renderer.js").Renderer} renderer
 * @param {World} world
 * @param {ReturnType<typeof roadAt>} road Under the rider.
 */
export function drawChaseView(renderer, world, road) {
  const camera = cameraBehind(world, road.place, renderer.canvas);
  const looking = headingBetween(camera.eye, camera.target);
  renderer.begin(camera, TOWARD_SUN, [...HAZE_COLOUR, HAZE_DEPTH_AT_LIMIT_OF_SIGHT / world.sightMetres]);
  slideSun(looking, camera.lens);

  const scenery = world.tiles.shapesAhead(camera.eye, looking);
  if (world.overlay && world.overlay.shape) scenery.push(world.overlay.shape);
  renderer.draw(scenery.map((shape) => ({ shape, matrix: IDENTITY })));

  const rider = cyclistOn(world, road, RIDER_RIGHT_OF_MIDDLE_METRES);
  renderer.shadow(rider.parts.filter(isLarge), rider.base, SHADOW_SLANT);
  renderer.draw(rider.parts, { gloss: 0.1 });
  drawGhost(renderer, world);
}

/**
 * @param {import("../gl/renderer.js").Renderer} renderer
 * @param {World} world
 */
function drawGhost(renderer, world) {
  const lead = world.ghostLeadMetres;
  const isInSight = lead !== null && lead > GHOST.leastLeadMetres && lead < GHOST.mostLeadMetres;
  if (!isInSight) return;
  const road = roadAt(world.glide, world.glide.metres + lead);
  const ghost = cyclistOn(world, road, GHOST.rightOfMiddleMetres);
  renderer.stain(ghost.parts.filter(isLarge), GHOST.colour);
}
