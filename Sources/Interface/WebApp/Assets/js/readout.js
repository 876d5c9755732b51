// The values under the pointer, on any chart. The hub has already put them into words.
import { all, make, on, one } from "./dom.js";

/**
 * @param {HTMLElement} chart
 * @param {PointerEvent} event
 */
function show(chart, event) {
  /** @type {[number, string][]} */
  const points = JSON.parse(chart.dataset.readout ?? "[]");
  hide();
  if (points.length === 0) return;
  const [frame, plot] = [chart.getBoundingClientRect(), one("svg", chart).getBoundingClientRect()];
  const share = (event.clientX - plot.left) / plot.width;
  const [at, text] = points.reduce((best, point) =>
    Math.abs(point[0] - share) < Math.abs(best[0] - share) ? point : best,
  );
  const left = plot.left - frame.left + at * plot.width;
  const label = chart.appendChild(make("div", "readout", text));
  chart.appendChild(make("div", "pointer")).style.left = `${left}px`;
  label.style.left = `${Math.max(0, Math.min(frame.width - label.offsetWidth, left - label.offsetWidth / 2))}px`;
}

function hide() {
  for (const mark of all(".readout, .pointer")) mark.remove();
}

on("pointermove", ".chart", show);
on("pointerdown", ".chart", show);
on("pointerout", ".chart", (_, event) => event.pointerType === "mouse" && hide());
