// The workout under way: a panel for each of its exercises, and one keypad for whichever is in view.
import { keepScreenOn } from "../awake.js";
import { carousel, currentIndex, dots, goTo, setPanels } from "../carousel.js";
import { all, one } from "../dom.js";
import { loadFigure } from "../figure.js";
import { isDelivered, isHubAway } from "../outbox.js";
import { waitingText } from "../waiting-banners.js";
import { hasBriefing, newPanel } from "./briefings.js";
import "./changes.js";
import { chosenSide, keypad, showKeypad } from "./keypad.js";
import { showPanel } from "./panel.js";
import { isOver, items, state, units, verdictOn, workout } from "./state.js";
import "./summary.js";
import { heldExercise, startRest } from "./timers.js";
import { afterSet, lastOf } from "./turns.js";

/** @type {HTMLElement[]} */
let panels = [];

function arrangePanels() {
  const wanted = items().map(({ exercise }) => exercise);
  if (wanted.join() === panels.map((panel) => panel.dataset.exercise).join()) return;
  panels = wanted.map((exercise) => panels.find((panel) => panel.dataset.exercise === exercise) ?? newPanel(exercise));
  setPanels(panels);
  // Fetched now, while the hub is likely to be there.
  for (const stage of all(".stage", carousel)) loadFigure(stage);
}

/** A page that was left open overnight must not file today's sets under yesterday. */
function leaveIfOver() {
  if (isOver() && isDelivered()) location.assign("/strength");
}

/** Another screen has changed the units, or added an exercise that was made after this page. */
function isOutdated() {
  return state.units !== units.system || !items().every((item) => hasBriefing(item.exercise));
}

function show() {
  leaveIfOver();
  if (isOutdated()) {
    location.reload();
    return;
  }
  one("#away").hidden = !isHubAway;
  one("#away").textContent = `paincave is out of reach. ${waitingText()}`;
  arrangePanels();
  for (const [index, item] of items().entries()) {
    showPanel(panels[index], item);
    dots[index].classList.toggle("good", Boolean(verdictOn(item.exercise)?.is_met));
  }
  showKeypad(items()[currentIndex()]);
}

/** @param {Event} event */
function goOnAfterSet(event) {
  const index = currentIndex();
  lastOf(all("button.set-row", panels[index]))?.scrollIntoView({ block: "nearest" });

  const { isWarmUp } = /** @type {CustomEvent} */ (event).detail;
  const { next, restSeconds } = afterSet(index, isWarmUp);
  startRest(restSeconds);
  goTo(next);
}

// The figure works its right side.
keypad.addEventListener("side", () => panels[currentIndex()].classList.toggle("mirrored", chosenSide() === "left"));
keypad.addEventListener("set", goOnAfterSet);
carousel.addEventListener("turn", () => showKeypad(items()[currentIndex()]));
workout.addEventListener("change", show);
document.addEventListener("visibilitychange", leaveIfOver);
addEventListener("pointerdown", leaveIfOver);

show();
const holding = items().findIndex((item) => item.exercise === heldExercise());
goTo(holding >= 0 ? holding : Number(carousel.dataset.start));
// A reload goes on where the work is, and not where the workout was opened.
history.replaceState(null, "", location.pathname);
keepScreenOn(() => {});
