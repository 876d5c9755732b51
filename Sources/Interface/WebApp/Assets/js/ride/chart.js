// Keeps the ride screen's chart up to date. The hub draws it.
import { one } from "../dom.js";
import { getText } from "../hub.js";
import { morph } from "../morph.js";

/** @typedef {import("../feed.js").Snapshot} Snapshot */

const REDRAW_SECONDS = 2;

const chart = one("#chart");
let drawnVersion = "";
let isDrawing = false;

/**
 * Changes every other second, and at once when the plan does.
 * @param {Snapshot} snapshot
 */
function versionOf(snapshot) {
  const period = Math.floor(snapshot.elapsed_s / REDRAW_SECONDS);
  const totalSeconds = snapshot.left_s === null ? 0 : snapshot.left_s + snapshot.elapsed_s;
  return [period, totalSeconds, snapshot.scale_pct, snapshot.step_index, snapshot.state].join();
}

/** @param {Snapshot} snapshot */
export async function redrawChart(snapshot) {
  const version = versionOf(snapshot);
  if (version === drawnVersion || isDrawing) return;
  const isInSight = !document.hidden && chart.offsetParent !== null;
  if (!isInSight) return;
  isDrawing = true;
  const markup = await getText("/ride/chart");
  isDrawing = false;
  if (markup === null) return;
  drawnVersion = version;
  morph(chart, markup);
}
