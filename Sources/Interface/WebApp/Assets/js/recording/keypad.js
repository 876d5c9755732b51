// The form that logs a set of the exercise in view.
import { all, one, toast } from "../dom.js";
import { randomID } from "../hub.js";
import { briefingOf } from "./briefings.js";
import { performanceOf } from "./comparing.js";
import { takeWaitingNote } from "./notes.js";
import { units } from "./page-data.js";
import { send, setsOf } from "./state.js";
import { heldExercise, heldSeconds, startHold, stopHold, timers } from "./timers.js";
import { comingSide, halfDoneSet, suggestedPerformance } from "./turns.js";

/** @typedef {import("./briefings.js").Item} Item */

/** @type {HTMLFormElement} */
const form = one("#keypad");
const weightStepper = one("[data-stepper=weight]");
const timerButton = one("#start-timer");
const gettingDown = one("#getting-down");

/** Fires "set" when a set or one side of it is logged, and "side" when the side in view may have changed. */
export const keypad = new EventTarget();
/** The exercises for which the person has asked for a weight. */
const weighted = new Set();

/** @type {Item} */
let item;
/** What the fields were last filled in for. While that stays the same, so does whatever has been typed. */
let filledFor = "";

/** @param {Item} shown */
export function showKeypad(shown) {
  item = shown;
  const logged = setsOf(item.exercise).map((set) => [performanceOf(set), set.side, set.warm_up]);
  const situation = JSON.stringify([item.exercise, item.is_warm_up, logged]);
  if (situation !== filledFor) fillIn();
  filledFor = situation;
  showParts();
}

export function showWeight() {
  weighted.add(item.exercise);
  showParts();
}

export function isWeightShown() {
  return !weightStepper.hidden;
}

export function chosenSide() {
  return briefingOf(item.exercise).sides.length > 0 ? form.side.value : "";
}

function fillIn() {
  const halfDone = halfDoneSet(item.exercise);
  const side = comingSide(item.exercise) ?? "";
  const { amount, weight } = halfDone?.warm_up ? performanceOf(halfDone) : suggestedPerformance(item, side);
  form.amount.value = amount;
  form.weight.value = weight;
  form.warm_up.checked = item.is_warm_up || Boolean(halfDone?.warm_up);
  form.side.value = side;
  if (weight !== 0) weighted.add(item.exercise);
  gettingDown.hidden = true;
}

function showParts() {
  const { is_timed, sides, most, doubt_above } = briefingOf(item.exercise);
  form.amount.max = most;
  form.amount.dataset.doubtAbove = doubt_above;
  one("[data-stepper=amount] small").textContent = is_timed ? "seconds" : "reps";
  weightStepper.hidden = !weighted.has(item.exercise);
  one("fieldset", form).hidden = sides.length === 0;
  timerButton.hidden = !is_timed;
  form.warm_up.disabled = item.is_warm_up;
  showLabels();
  keypad.dispatchEvent(new Event("side"));
}

function showLabels() {
  const amount = isHolding() ? heldSeconds() : Number(form.amount.value);
  const reps = amount === 1 ? "rep" : "reps";
  one("#log").textContent = `Log ${amount} ${briefingOf(item.exercise).is_timed ? "s" : reps}`;
  one("small", weightStepper).textContent = Number(form.weight.value) < 0 ? `${units.weight} help` : units.weight;
  timerButton.textContent = isHolding() ? "Stop" : "Start timer";
}

function isHolding() {
  return item.exercise === heldExercise();
}

/** Stops the timer, and fills in what was held. Returns those seconds. */
function endHold() {
  const wasHolding = isHolding();
  const seconds = stopHold();
  if (wasHolding && seconds > 0) {
    form.amount.value = seconds;
    gettingDown.hidden = false;
  }
  showLabels();
  return seconds;
}

/** The field holds the seconds as they pass, so that a timer which was forgotten is asked about like any slip. */
function followHold() {
  if (!item) return;
  if (isHolding() && heldSeconds() > 0) form.amount.value = heldSeconds();
  showLabels();
}

function toggleHold() {
  const wasHolding = isHolding();
  endHold();
  if (wasHolding) return;
  gettingDown.hidden = true;
  startHold(item.exercise, item.least);
}

function logSet() {
  // The key that finds the workout over, and hides the keypad, goes on to press its button.
  if (form.hidden) return;
  if (isHolding() && endHold() === 0) {
    toast("The hold had not begun, so nothing is logged.");
    return;
  }
  const { exercise } = item;
  const isWarmUp = form.warm_up.checked;
  send("log", {
    id: randomID(),
    exercise,
    amount: String(Number(form.amount.value)),
    weight: String(Number(form.weight.value)),
    side: chosenSide(),
    warm_up: isWarmUp ? "yes" : "",
    note: takeWaitingNote(exercise),
    // The exercise may be changed at home while the set waits, and a set that is refused must say what it was.
    timed: briefingOf(exercise).is_timed ? "yes" : "no",
    name: briefingOf(exercise).name,
    time: String(Math.floor(Date.now() / 1000)),
    utc_offset: String(-60 * new Date().getTimezoneOffset()),
  });
  keypad.dispatchEvent(new CustomEvent("set", { detail: { isWarmUp } }));
}

/** @param {number} change */
function changeAmount(change) {
  form.amount.value = Math.max(1, Math.round(Number(form.amount.value)) + change);
  showLabels();
}

form.onsubmit = (event) => {
  event.preventDefault();
  logSet();
};
form.onchange = () => keypad.dispatchEvent(new Event("side"));
form.amount.oninput = () => {
  if (isHolding()) stopHold();
  showLabels();
};
form.weight.oninput = showLabels;
for (const button of all("[data-stepper=amount] button")) {
  button.onclick = () => {
    if (isHolding()) endHold();
    changeAmount(Number(button.dataset.step));
  };
}
for (const button of all("button", weightStepper)) {
  button.onclick = () => {
    const weight = Number(form.weight.value) + Number(button.dataset.step) * units.increment;
    form.weight.value = Number(weight.toFixed(2));
    showLabels();
  };
}
for (const button of all("[data-take-off]")) {
  button.onclick = () => {
    changeAmount(-Number(button.dataset.takeOff));
    gettingDown.hidden = true;
  };
}
timerButton.onclick = toggleHold;
one("#hold").onclick = endHold;
timers.addEventListener("second", followHold);
