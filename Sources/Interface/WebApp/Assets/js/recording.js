// Shows the hub's sets together with those still waiting to reach it. The hub decides what they add up to, and the
// page brings the sides and the rest.
import { keepScreenOn } from "./awake.js";
import { dots } from "./carousel.js";
import { all, make, one, toast } from "./dom.js";
import { loadFigure } from "./figure.js";
import { randomID } from "./hub.js";
import { outbox, queue, waiting } from "./outbox.js";
import { endRest, heldExercise, startHold, startRest, stopHold } from "./workout-timers.js";

/**
 * @typedef {Record<string, string>} Fields
 * @typedef {{ reason: string, text: string, button?: string, exercise: string, level: number }} Advice
 * @typedef {{ text: string, is_met: boolean, is_record: boolean, advice: Advice | null }} Progress
 * @typedef {{ person: string, day: string, sets: Fields[], progress: Record<string, Progress> }} State
 */

/**
 * One exercise's form, with what the hub wrote into it.
 * @typedef {object} Recorder
 * @property {HTMLFormElement} form
 * @property {HTMLElement} dot Its dot in the carousel.
 * @property {string} exercise
 * @property {number[]} amounts What to suggest for each work set or side in turn.
 * @property {string[]} sides The two of a one-sided exercise, the usual first one first. Otherwise none.
 */

/** @type {Progress} */
const NO_PROGRESS = { text: "", is_met: false, is_record: false, advice: null };

const sheet = one("#sheet");
/** @type {HTMLFormElement[]} */
const forms = all(".recorder");
const recorders = forms.map(readRecorder);

/** @type {State} */
let state = JSON.parse(sheet.dataset.state ?? "");
let isFinishing = false;

/**
 * @param {HTMLFormElement} form
 * @param {number} index
 * @returns {Recorder}
 */
function readRecorder(form, index) {
  return {
    form,
    dot: dots[index],
    exercise: form.dataset.exercise ?? "",
    amounts: JSON.parse(form.dataset.amounts ?? ""),
    sides: JSON.parse(form.dataset.sides ?? ""),
  };
}

// Changes, on their way to the hub

/**
 * @param {string} change
 * @param {Fields} fields
 */
function send(change, fields) {
  queue(state.person, change, { ...fields, day: state.day });
  show();
}

/** @param {Fields} set */
function sendSet(set) {
  const unixTime = Math.floor(Date.now() / 1000);
  const utcOffset = -60 * new Date().getTimezoneOffset();
  send("log", { ...set, time: String(unixTime), utc_offset: String(utcOffset), id: randomID() });
}

/**
 * The exercise's sets as they will be once every waiting change has arrived.
 * @param {string} exercise
 */
function setsOf(exercise) {
  const sets = new Map(state.sets.map((set) => [set.id, set]));
  for (const { person, change, fields } of waiting()) {
    if (person !== state.person || fields.day !== state.day) continue;
    if (change === "log") sets.set(fields.id, fields);
    if (change === "undo") sets.delete(fields.id);
  }
  return [...sets.values()].filter((set) => set.exercise === exercise);
}

/** @param {Event} event */
function takeAnswer(event) {
  const answer = /** @type {CustomEvent<State | null>} */ (event).detail;
  if (answer?.person === state.person && answer.day === state.day) state = answer;
  one("#away").hidden = true;
  if (isFinishing && waiting().length === 0) location.assign("/strength");
  else show();
}

// What the sheet shows

function show() {
  for (const recorder of recorders) {
    showProgress(recorder);
    showSets(recorder);
  }
}

/** @param {Recorder} recorder */
function showProgress({ form, dot, exercise }) {
  const { text, is_met, is_record, advice } = state.progress[exercise] ?? NO_PROGRESS;
  const tag = one("[data-progress]", form);
  tag.textContent = text;
  tag.classList.toggle("good", is_met);
  dot.classList.toggle("good", is_met);
  one("[data-record]", form).hidden = !is_record;
  showAdvice(one("[data-advice]", form), advice);
}

/**
 * @param {HTMLElement} banner
 * @param {Advice | null} advice
 */
function showAdvice(banner, advice) {
  banner.hidden = !advice;
  one("b", banner).textContent = advice?.reason ?? "";
  one("span span", banner).textContent = advice?.text ?? "";
  const button = one("button", banner);
  button.textContent = advice?.button ?? "";
  button.hidden = !advice?.button;
}

/** @param {Recorder} recorder */
function showSets(recorder) {
  const list = one(".logged", recorder.form);
  const chips = setsOf(recorder.exercise).map((set) => makeChip(recorder, set));
  list.replaceChildren(...chips);
  list.scrollLeft = list.scrollWidth;
}

/**
 * A logged set, which a tap takes back.
 * @param {Recorder} recorder
 * @param {Fields} set
 */
function makeChip(recorder, set) {
  const words = [recorder.form.dataset.hold ? `${set.amount} s` : set.amount];
  if (set.side) words.push(set.side);
  if (set.warm_up) words.push("warm-up");
  const text = words.join(" ");

  const button = make("button", "button", text, make("span", "muted", "✕"));
  button.type = "button";
  button.dataset.once = "";
  button.setAttribute("aria-label", `Undo ${text}`);
  button.onclick = () => undoSet(recorder, set);
  return make("li", "", button);
}

/**
 * Fills in the coming set's amount, and the side whose turn it is.
 * @param {Recorder} recorder
 */
function prefill(recorder) {
  const { form, exercise, amounts } = recorder;
  const workSets = setsOf(exercise).filter((set) => !set.warm_up);
  const halfDone = halfDoneSet(recorder);
  const isWarmUp = Boolean(halfDone?.warm_up);
  form.amount.value = isWarmUp ? halfDone?.amount : (amounts[workSets.length] ?? lastOf(workSets)?.amount);
  form.warm_up.checked = isWarmUp;
  if (form.side) form.side.value = comingSide(recorder);
  mirrorFigure(form);
}

/** @param {Fields[]} sets */
function lastOf(sets) {
  return /** @type {Fields | undefined} */ (sets[sets.length - 1]);
}

/**
 * The latest set, if its other side is still to do.
 * @param {Recorder} recorder
 */
function halfDoneSet({ exercise }) {
  const sided = setsOf(exercise).filter((set) => set.side);
  const latest = lastOf(sided);
  const ofItsKind = sided.filter((set) => set.warm_up === latest?.warm_up);
  const onItsSide = ofItsKind.filter((set) => set.side === latest?.side);
  return onItsSide.length * 2 > ofItsKind.length ? latest : undefined;
}

/**
 * Sides take turns, so each pair begins on the side that the person began on.
 * @param {Recorder} recorder
 */
function comingSide({ exercise, sides }) {
  const latest = lastOf(setsOf(exercise).filter((set) => set.side));
  return sides.find((side) => side !== latest?.side);
}

/**
 * The figure works its right side.
 * @param {HTMLFormElement} form
 */
function mirrorFigure(form) {
  form.closest("section")?.classList.toggle("mirrored", form.side?.value === "left");
}

// The hold's timer

/** @param {Recorder} recorder */
function isHolding(recorder) {
  return recorder.exercise === heldExercise();
}

/** @param {Recorder} recorder */
function toggleHold(recorder) {
  const wasHolding = isHolding(recorder);
  endHold();
  if (wasHolding) return;

  one("[data-timer]", recorder.form).textContent = "Stop";
  startHold(recorder.exercise, Number(recorder.form.dataset.hold));
}

/** Stops the timer, and fills in what was held unless the seconds are being set by hand. Returns them. */
function endHold({ isTyped = false } = {}) {
  const form = recorders.find(isHolding)?.form;
  const heldSeconds = stopHold();
  if (form) {
    one("[data-timer]", form).textContent = "Start timer";
    if (heldSeconds > 0 && !isTyped) form.amount.value = heldSeconds;
  }
  return heldSeconds;
}

// What the person does

/** @param {Recorder} recorder */
function logSet(recorder) {
  const { form, exercise } = recorder;
  const wasHolding = isHolding(recorder);
  const heldSeconds = endHold();
  if (wasHolding && heldSeconds === 0) {
    toast("The hold had not begun, so nothing is logged.");
    return;
  }

  const side = form.side?.value ?? "";
  sendSet({ exercise, amount: form.amount.value, side, warm_up: form.warm_up.checked ? "yes" : "" });
  if (halfDoneSet(recorder)) endRest();
  else startRest(Number(sheet.dataset.rest));
  prefill(recorder);
}

/**
 * @param {Recorder} recorder
 * @param {Fields} set
 */
function undoSet(recorder, set) {
  send("undo", { id: set.id });
  prefill(recorder);
  endRest();
  toast("Set removed.", { label: "Put back", act: () => putBack(recorder, set) });
}

/**
 * @param {Recorder} recorder
 * @param {Fields} set
 */
function putBack(recorder, set) {
  sendSet(set);
  prefill(recorder);
}

/** @param {Recorder} recorder */
function takeAdvice({ exercise }) {
  const { advice } = state.progress[exercise];
  if (advice) send("move-up", { exercise: advice.exercise, level: String(advice.level) });
  toast("That holds from your next workout on.");
}

function finish() {
  isFinishing = true;
  endHold();
  endRest();
  send("finish", { started: sheet.dataset.started ?? "" });
}

/** @param {Recorder} recorder */
function listenTo(recorder) {
  const { form } = recorder;
  form.onsubmit = (event) => {
    event.preventDefault();
    logSet(recorder);
  };
  form.onchange = () => mirrorFigure(form);
  form.amount.oninput = () => {
    if (isHolding(recorder)) endHold({ isTyped: true });
  };
  for (const button of all("[data-step]", form)) {
    button.onclick = () => {
      if (isHolding(recorder)) endHold();
      form.amount.stepUp(Number(button.dataset.step));
    };
  }
  for (const button of all("[data-timer]", form)) {
    if (isHolding(recorder)) button.textContent = "Stop";
    button.onclick = () => toggleHold(recorder);
  }
  one("[data-advice] button", form).onclick = () => takeAdvice(recorder);
}

for (const recorder of recorders) {
  listenTo(recorder);
  prefill(recorder);
}
one("#finish").onclick = finish;
outbox.addEventListener("answer", takeAnswer);
outbox.addEventListener("away", () => {
  one("#away").hidden = false;
});

show();
keepScreenOn(() => {});
// Fetched now, while the hub is known to be there.
for (const stage of all(".stage")) loadFigure(stage);
