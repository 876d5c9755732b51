// The workout under way: a panel for each of its exercises, and one keypad for whichever is in view.
import { keepScreenOn } from "../awake.js";
import { canWorkAway } from "../away/packing.js";
import { carousel, currentIndex, dots, goTo, setPanels } from "../carousel.js";
import { all, one } from "../dom.js";
import { loadFigure } from "../figure.js";
import { hasNothingToSend, isHubAway } from "../outbox.js";
import { waitingText } from "../waiting-banners.js";
import { newPanel } from "./briefings.js";
import "./changes.js";
import { isOver, ownWaiting } from "./journal.js";
import { chosenSide, keypad, showKeypad } from "./keypad.js";
import { pack, pageData } from "./page-data.js";
import { showPanel } from "./panel.js";
import { items, state, workout } from "./state.js";
import "./summary.js";
import { heldExercise, startRest } from "./timers.js";
import { afterSet, isComplete, lastOf } from "./turns.js";
import { verdictOn } from "./verdicts.js";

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
  if (!isOver(state)) return;
  one("#keypad").hidden = true;
  if (pack || (isHubAway && canWorkAway())) location.replace("/away");
  else if (hasNothingToSend()) location.assign("/strength");
}

function noteOnWaiting() {
  if (isHubAway && !hasNothingToSend()) return `paincave is out of reach. ${waitingText()}`;
  return ownWaiting().some((queued) => queued.refusal) ? "Something is not saved. The Strength page says why." : "";
}

function show() {
  one("h1").textContent = state.title;
  one("#away").textContent = noteOnWaiting();
  one("#away").hidden = noteOnWaiting() === "";
  arrangePanels();
  for (const [index, item] of items().entries()) {
    showPanel(panels[index], item);
    dots[index].classList.toggle("done", isComplete(item));
    dots[index].classList.toggle("good", verdictOn(state, item).is_met);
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

/** That of a hold under way, or the one that was tapped, or the first that is not complete. */
function firstIndex() {
  const wanted = heldExercise() ?? pageData.first ?? decodeURIComponent(location.hash.slice(1));
  const asked = items().findIndex((item) => item.exercise === wanted);
  const unfinished = items().findIndex((item) => !isComplete(item));
  return asked >= 0 ? asked : Math.max(0, unfinished);
}

function begin() {
  // The figure works its right side.
  keypad.addEventListener("side", () => panels[currentIndex()].classList.toggle("mirrored", chosenSide() === "left"));
  keypad.addEventListener("set", goOnAfterSet);
  carousel.addEventListener("turn", () => showKeypad(items()[currentIndex()]));
  workout.addEventListener("change", show);

  show();
  goTo(firstIndex());
  // A reload goes on where the work is, and not where the workout was opened.
  history.replaceState(null, "", location.pathname);
  keepScreenOn();
}

if (pack) one("header a").setAttribute("href", "/away");
if (items().length > 0) begin();
workout.addEventListener("change", leaveIfOver);
document.addEventListener("visibilitychange", leaveIfOver);
addEventListener("pointerdown", leaveIfOver);
addEventListener("keydown", leaveIfOver);
leaveIfOver();
