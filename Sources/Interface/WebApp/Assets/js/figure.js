// The mannequin. One canvas moves to whichever stage is in view.
import { make } from "./dom.js";
import { poseModel, readModel } from "./gl/model.js";
import { Renderer } from "./gl/renderer.js";
import { getBytes } from "./hub.js";

/** @typedef {import("./gl/model.js").Model} Model */
/** @typedef {{ low: number[], high: number[] }} Bounds The corners of the box that the whole movement stays in. */

/** The tangent of half the view's height. */
const LENS = 0.2;
/** How far the camera stands above the figure, for each metre away from it. */
const TILT = 0.17;
/** The share of the figure's depth by which the camera stands back, since what is near looks larger. */
const DEPTH_ALLOWANCE = 0.7;
const SUN_RADIANS_FROM_CAMERA = 0.7;
const SUN_HEIGHT = 1.3;
const MAT_COLOUR = [0.55, 0.58, 0.63, 0.2];
const SHADOW_SLANT = 0.1;
const PIXELS_PER_RADIAN = 90;
const RADIANS_PER_TAP = Math.PI / 4;

const canvas = make("canvas", "");
const renderer = Renderer.on(canvas);
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Map<HTMLElement, Promise<Model | null>>} */
const models = new Map();
/** @type {HTMLElement | undefined} */
let wantedStage;
/** @type {{ model: Model, since: number, turn: number, drawnFrame: string } | undefined} */
let shown;

/** @param {HTMLElement} stage */
async function fetchModel(stage) {
  const bytes = await getBytes(stage.dataset.model ?? "");
  if (bytes) return readModel(bytes);
  // A failure is not remembered, so the stage asks again when it next comes into view.
  models.delete(stage);
  return null;
}

/** @param {HTMLElement} stage */
export function loadFigure(stage) {
  const loading = models.get(stage) ?? fetchModel(stage);
  models.set(stage, loading);
  return loading;
}

/** @param {HTMLElement} stage */
export async function showFigure(stage) {
  if (!renderer) return;
  wantedStage = stage;
  const model = await loadFigure(stage);
  if (!model || wantedStage !== stage) return;
  shown = { model, since: performance.now(), turn: 0, drawnFrame: "" };
  // The styles hide a still picture that comes after the canvas.
  stage.prepend(canvas);
}

/**
 * A camera at that angle round the figure, just far enough away to see all of it.
 * @param {Bounds} bounds
 * @param {number} angle
 * @returns {import("./gl/matrix.js").Camera}
 */
function cameraFor({ low, high }, angle) {
  const sine = Math.sin(angle);
  const cosine = Math.cos(angle);
  const target = low.map((value, axis) => (value + high[axis]) / 2);
  const [halfLength, halfHeight, halfWidth] = low.map((value, axis) => (high[axis] - value) / 2);
  const across = halfLength * Math.abs(cosine) + halfWidth * Math.abs(sine);
  const deep = halfLength * Math.abs(sine) + halfWidth * Math.abs(cosine);
  const neededForHeight = halfHeight + deep * TILT;
  const neededForWidth = (across * canvas.clientHeight) / canvas.clientWidth;
  const distance = Math.max(neededForHeight, neededForWidth) / LENS + deep * DEPTH_ALLOWANCE;
  const eye = [target[0] + sine * distance, target[1] + TILT * distance, target[2] + cosine * distance];
  return { eye, target, lens: LENS, near: 0.5, far: 40 };
}

/**
 * @param {Model} model
 * @param {number} seconds
 * @param {number} [turn] Radians from the exercise's own camera.
 */
export function drawFigure(model, seconds, turn = 0) {
  if (!renderer) return;
  const angle = (model.extras.camera * Math.PI) / 180 + turn;
  const sunAngle = angle + SUN_RADIANS_FROM_CAMERA;
  const sun = [Math.sin(sunAngle), SUN_HEIGHT, Math.cos(sunAngle)];
  const [mat, ...parts] = poseModel(model, seconds);
  renderer.begin(cameraFor(model.extras, angle), sun);
  renderer.stain([mat], MAT_COLOUR);
  renderer.shadow(parts, mat.matrix, SHADOW_SLANT);
  renderer.draw(parts, { gloss: 0.1 });
}

/** @param {number} now */
function animate(now) {
  requestAnimationFrame(animate);
  if (!shown) return;
  const secondsShown = Math.max(0, now - shown.since) / 1000;
  const seconds = reducedMotion.matches ? shown.model.extras.still : secondsShown;
  const frame = [seconds, shown.turn, canvas.clientWidth, canvas.clientHeight].join();
  if (frame !== shown.drawnFrame) drawFigure(shown.model, seconds, shown.turn);
  shown.drawnFrame = frame;
}

let lastX = 0;
let isTouched = false;
canvas.addEventListener("pointerdown", (event) => {
  // A finger's swipe turns the page.
  isTouched = event.pointerType === "touch";
  if (isTouched) return;
  canvas.setPointerCapture(event.pointerId);
  lastX = event.clientX;
});
canvas.addEventListener("pointermove", (event) => {
  const isDragging = !isTouched && canvas.hasPointerCapture(event.pointerId);
  if (shown && isDragging) shown.turn -= (event.clientX - lastX) / PIXELS_PER_RADIAN;
  lastX = event.clientX;
});
canvas.addEventListener("click", () => {
  if (shown && isTouched) shown.turn += RADIANS_PER_TAP;
});
requestAnimationFrame(animate);
