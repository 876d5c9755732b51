// All the rides side by side.
import { keepScreenOn } from "./awake.js";
import { all, one } from "./dom.js";
import { followEveryone } from "./feed.js";
import { chartIn } from "./ride/chart.js";
import { isMadeFor, viewIn } from "./ride/view.js";
import "./ride/box-units.js";

const screen = one(".everyone");
const panels = all(".panel").map((element) => ({
  element,
  showNumbers: viewIn(element),
  redrawChart: chartIn(one(".picture", element)),
}));
let isLeaving = false;

/** @param {import("./feed.js").Snapshot[]} snapshots */
function show(snapshots) {
  if (isLeaving) return;
  const hasSameCount = String(snapshots.length) === screen.dataset.count;
  if (!hasSameCount || panels.some(({ element }, index) => !isMadeFor(element, snapshots[index]))) {
    isLeaving = true;
    location.reload();
    return;
  }
  for (const [index, panel] of panels.entries()) {
    panel.showNumbers(snapshots[index]);
    panel.redrawChart(snapshots[index]);
  }
}

followEveryone(show, (isStale) => screen.classList.toggle("stale", isStale));
keepScreenOn();
