// The values under the pointer, on any chart. The hub has already put them into words.
import { all, make, on, one } from "./dom.js";
import { clamp } from "./numbers.js";

/** @typedef {[share: number, text: string]} Point The share is of the plot's width, from its left. */

/**
 * @param {Point[]} points
 * @param {number} share
 */
function nearest(points, share) {
  const distanceTo = (/** @type {Point} */ [pointShare]) => Math.abs(pointShare - share);
  let best = points[0];
  for (const point of points) {
    if (distanceTo(point) < distanceTo(best)) best = point;
  }
  return best;
}

/**
 * @param {HTMLElement} chart
 * @param {PointerEvent} event
 */
function show(chart, event) {
  hide();
  /** @type {Point[]} */
  const points = JSON.parse(chart.dataset.readout || "[]");
  if (points.length === 0) return;
  const frame = chart.getBoundingClientRect();
  const plot = one("svg", chart).getBoundingClientRect();
  const [share, text] = nearest(points, (event.clientX - plot.left) / plot.width);
  const x = plot.left - frame.left + share * plot.width;

  const label = make("div", "readout", text);
  const line = make("div", "pointer");
  chart.append(label, line);
  line.style.left = `${x}px`;
  const labelLeft = clamp(x - label.offsetWidth / 2, 0, frame.width - label.offsetWidth);
  label.style.left = `${labelLeft}px`;
}

function hide() {
  for (const mark of all(".readout, .pointer")) mark.remove();
}

on("pointermove", ".chart", show);
on("pointerdown", ".chart", show);
// A finger's readout stays when the finger lifts, since it was in the way until then.
on("pointerout", ".chart", (_, event) => {
  if (event.pointerType === "mouse") hide();
});
