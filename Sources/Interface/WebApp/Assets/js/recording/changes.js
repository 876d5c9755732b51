// The menu that changes today's workout. The routine stays as it is.
import { currentIndex, goTo } from "../carousel.js";
import { closeDialog, openDialog } from "../dialogs.js";
import { all, on, one, toast } from "../dom.js";
import { fieldsOf } from "../form-fields.js";
import { randomID } from "../hub.js";
import { narrow } from "../narrowing.js";
import { addBriefing, briefingNamed, briefingOf, isOfKind } from "./briefings.js";
import { isWeightShown, showWeight } from "./keypad.js";
import { writeNote } from "./notes.js";
import { arrange, itemFor, items, send, setsOf } from "./state.js";
import { startOfPair } from "./turns.js";

/** @typedef {import("./briefings.js").Item} Item */

/** @type {HTMLDialogElement} */
const menu = one("#changes");
/** @type {HTMLDialogElement} */
const picker = one("#picker");

/** @type {(exercise: string) => void} What the picker was opened for. */
let takePicked = add;

function current() {
  return items()[currentIndex()];
}

/**
 * Puts the exercise at that place, in place of so many others, and shows it. One that is there already is only shown.
 * @param {Item} item
 * @param {number} index
 * @param {number} replacedCount
 * @param {Item[]} before Those that are put in with it.
 */
function place(item, index, replacedCount = 0, before = []) {
  const arranged = [...items()];
  const present = arranged.findIndex((other) => other.exercise === item.exercise);
  if (present >= 0 && arranged[present].is_warm_up === item.is_warm_up) {
    goTo(present);
    toast(`${briefingOf(item.exercise).name} is in this workout already.`);
    return;
  }
  const sameExercise = arranged[present];
  arranged.splice(index, replacedCount, ...before, item);
  const wanted = arranged.filter((other) => other !== sameExercise);
  arrange(wanted);
  goTo(wanted.indexOf(item));
}

/** @param {string} exercise */
function add(exercise) {
  place({ ...itemFor(exercise), is_paired: false }, items().length);
}

/**
 * The new one takes its place, also in a pair. An exercise that has sets stays before them, with its sets in view.
 * @param {string} exercise
 */
function swap(exercise) {
  const old = current();
  const index = currentIndex();
  const item = { ...itemFor(exercise), is_paired: old.is_paired };
  if (setsOf(old.exercise).length === 0) {
    place(item, index, 1);
    return;
  }
  const first = startOfPair(index);
  const partners = items().slice(first, index);
  place(item, first, partners.length + 1, [{ ...old, is_paired: false }, ...partners]);
}

/** Before any pair that the exercise is in. */
function warmUp() {
  const { warm_up_step } = briefingOf(current().exercise);
  if (!warm_up_step) return;
  const present = items().findIndex((item) => item.exercise === warm_up_step);
  if (present >= 0) {
    goTo(present);
    return;
  }
  place({ ...itemFor(warm_up_step, true), is_paired: false }, startOfPair(currentIndex()));
}

function remove() {
  const before = items();
  const index = currentIndex();
  const { exercise, is_paired } = before[index];
  // What led into the exercise leads on only where that one did.
  const after = before.map((item, at) =>
    at === index - 1 ? { ...item, is_paired: item.is_paired && is_paired } : item,
  );
  arrange(after.filter((item) => item.exercise !== exercise));
  toast(`${briefingOf(exercise).name} is left out.`, { label: "Undo", act: () => arrange(before) });
}

/** @param {(exercise: string) => void} take */
function pick(take) {
  takePicked = take;
  /** @type {HTMLInputElement} */
  const search = one("[data-narrows]", picker);
  search.value = "";
  narrow(search);
  openDialog(picker);
}

/**
 * Returns its id, or nothing if it is refused. One that has that name already, and is of that kind, is used.
 * @param {HTMLFormElement} form
 */
function makeExercise(form) {
  const typed = Object.fromEntries(fieldsOf(form));
  const name = typed.name.trim() || "Exercise";
  const known = briefingNamed(name);
  if (known && isOfKind(known, typed)) return known.exercise;
  if (known) {
    toast(`There is another kind of exercise called "${known.name}" already. Give this its own name.`);
    return undefined;
  }
  const fields = { ...typed, name, exercise: randomID() };
  addBriefing(fields);
  send("add-exercise", fields);
  return fields.exercise;
}

/** @type {Record<string, () => void>} */
const CHANGES = {
  note: () => writeNote(current().exercise),
  weight: showWeight,
  "warm-up": warmUp,
  drop: () => swap(briefingOf(current().exercise).step_below ?? ""),
  swap: () => pick(swap),
  add: () => pick(add),
  remove,
};

function openMenu() {
  const item = current();
  const { name, step_below, warm_up_step } = briefingOf(item.exercise);
  /** @type {Record<string, boolean>} */
  const pointless = {
    weight: isWeightShown(),
    "warm-up": !warm_up_step || item.is_warm_up,
    drop: !step_below || item.is_warm_up,
    remove: items().length === 1 || setsOf(item.exercise).length > 0,
  };
  one("h2", menu).textContent = name;
  for (const button of all("[data-change]", menu)) button.hidden = pointless[button.dataset.change ?? ""] ?? false;
  openDialog(menu);
}

on("click", "[data-changes]", openMenu);
on("click", "[data-change]", (button) => {
  closeDialog(menu);
  CHANGES[button.dataset.change ?? ""]();
});
on("click", "#picker [name=exercise]", (button, event) => {
  event.preventDefault();
  closeDialog(picker);
  takePicked(button.getAttribute("value") ?? "");
});
on("submit", "#picker .new-exercise", (form, event) => {
  event.preventDefault();
  const exercise = makeExercise(/** @type {HTMLFormElement} */ (form));
  if (!exercise) return;
  closeDialog(picker);
  takePicked(exercise);
});
