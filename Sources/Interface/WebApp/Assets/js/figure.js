// The mannequin. One canvas moves to whichever stage is in view.
import { make } from "./dom.js";
import { poseModel, readModel } from "./gl/model.js";
import { makeRenderer } from "./gl/renderer.js";
import { getBytes } from "./hub.js";

/** @typedef {import("./gl/model.js").Model} Model */

const [LENS, TILT] = [0.2, 0.17];
const canvas = make("canvas", "");
const renderer = makeRenderer(canvas);
const calm = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Map<HTMLElement, Promise<Model | null>>} */
const models = new Map();
/** @type {{ stage?: HTMLElement, model?: Model, turn: number, since: number, drawn: string }} */
const shown = { turn: 0, since: 0, drawn: "" };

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
  shown.stage = stage;
  const model = renderer && (await loadFigure(stage));
  if (!model || shown.stage !== stage) return;
  Object.assign(shown, { model, turn: 0, since: performance.now(), drawn: "" });
  stage.append(canvas);
}

/**
 * @param {Model} model
 * @param {number} seconds
 * @param {number} [turn] Radians from the exercise's own camera.
 */
export function drawFigure(model, seconds, turn = 0) {
  /** @type {{ low: number[], high: number[], camera: number }} */
  const { low, high, camera } = model.extras;
  const angle = (camera * Math.PI) / 180 + turn;
  const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
  const target = low.map((value, axis) => (value + high[axis]) / 2);
  const [long, tall, wide] = low.map((value, axis) => (high[axis] - value) / 2);
  const [across, deep] = [
    long * Math.abs(cosine) + wide * Math.abs(sine),
    long * Math.abs(sine) + wide * Math.abs(cosine),
  ];
  const distance =
    Math.max(tall + deep * TILT, (across * canvas.clientHeight) / canvas.clientWidth) / LENS + deep * 0.7;
  const eye = [target[0] + sine * distance, target[1] + TILT * distance, target[2] + cosine * distance];
  renderer?.begin({ eye, target, lens: LENS, near: 0.5, far: 40 }, [Math.sin(angle + 0.7), 1.3, Math.cos(angle + 0.7)]);
  const [mat, ...things] = poseModel(model, seconds);
  renderer?.stain([mat], [0.55, 0.58, 0.63, 0.2]);
  renderer?.shadow(things, mat.matrix, 0.1);
  renderer?.draw(things, { gloss: 0.1 });
}

/** @param {number} now */
function animate(now) {
  requestAnimationFrame(animate);
  if (!shown.model) return;
  const seconds = calm.matches ? shown.model.extras.still : Math.max(0, now - shown.since) / 1000;
  const picture = [seconds, shown.turn, canvas.clientWidth, canvas.clientHeight].join();
  if (picture !== shown.drawn) drawFigure(shown.model, seconds, shown.turn);
  shown.drawn = picture;
}

let lastX = 0;
canvas.addEventListener("pointerdown", (event) => {
  canvas.setPointerCapture(event.pointerId);
  lastX = event.clientX;
});
canvas.addEventListener("pointermove", (event) => {
  if (canvas.hasPointerCapture(event.pointerId)) shown.turn -= (event.clientX - lastX) / 90;
  lastX = event.clientX;
});
requestAnimationFrame(animate);
