// Keeps a ride's chart up to date. The hub draws it.
import { getText } from "../hub.js";
import { morph } from "../morph.js";

/** @typedef {import("../feed.js").Snapshot} Snapshot */

const REDRAW_SECONDS = 2;

/**
 * Changes every other second, and at once when the plan does.
 * @param {Snapshot} snapshot
 */
function versionOf(snapshot) {
  const period = Math.floor(snapshot.elapsed_s / REDRAW_SECONDS);
  // A step that ends on distance has only a likely end, which moves with every stroke.
  const isEndKnown = snapshot.left_s !== null && snapshot.step_left_s !== null;
  const totalSeconds = isEndKnown ? Number(snapshot.left_s) + snapshot.elapsed_s : 0;
  return [period, totalSeconds, snapshot.scale_pct, snapshot.step_index, snapshot.state].join();
}

/**
 * Returns the function that redraws the chart in that element, if a snapshot calls for it.
 * @param {HTMLElement} element
 */
export function chartIn(element) {
  let drawnVersion = "";
  let isDrawing = false;

  return async (/** @type {Snapshot} */ snapshot) => {
    const zoom = element.classList.contains("zoomed") ? "yes" : "no";
    const version = `${versionOf(snapshot)},${zoom}`;
    if (version === drawnVersion || isDrawing) return;
    const isInSight = !document.hidden && element.offsetParent !== null;
    if (!isInSight) return;
    isDrawing = true;
    const markup = await getText(`/ride/chart?rider=${snapshot.rider}&zoom=${zoom}`);
    isDrawing = false;
    if (markup === null) return;
    drawnVersion = version;
    morph(element, markup);
  };
}
