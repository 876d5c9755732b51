// Selects a stretch of a ride. The hub draws it, and works out its figures.
import { make, one } from "./dom.js";

const timeline = one(".timeline");
const [from, to] = [Number(timeline.dataset.from), Number(timeline.dataset.to)];
const band = make("div", "band");
/** @type {number | undefined} */
let anchor;

/**
 * @param {number} start
 * @param {number} end
 */
function zoom(start, end) {
  location.assign(`?from=${Math.max(0, Math.round(start))}&to=${Math.max(2, Math.round(end))}#charts`);
}

timeline.addEventListener("pointerdown", (event) => {
  anchor = event.clientX;
});
timeline.addEventListener("pointermove", (event) => {
  if (anchor === undefined) return;
  band.style.left = `${Math.min(anchor, event.clientX) - timeline.getBoundingClientRect().left}px`;
  band.style.width = `${Math.abs(event.clientX - anchor)}px`;
  timeline.append(band);
});
for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
  addEventListener(type, (event) => {
    const ends = [anchor ?? event.clientX, event.clientX].sort((a, b) => a - b);
    anchor = undefined;
    band.remove();
    if (type === "pointercancel" || ends[1] - ends[0] < 12) return;
    const plot = one(".chart > svg", timeline).getBoundingClientRect();
    const [start, end] = ends.map((x) => from + Math.max(0, Math.min(1, (x - plot.left) / plot.width)) * (to - from));
    zoom(start, end);
  });
}
timeline.addEventListener("keydown", ({ key }) => {
  /** @type {Record<string, number[]>} */
  const moves = {
    "+": [0.25, -0.25],
    "=": [0.25, -0.25],
    "-": [-0.5, 0.5],
    ArrowLeft: [-0.5, -0.5],
    ArrowRight: [0.5, 0.5],
  };
  if (moves[key]) zoom(from + moves[key][0] * (to - from), to + moves[key][1] * (to - from));
});
if (location.hash === "#charts") timeline.focus({ preventScroll: true });
