// Correcting or deleting a set that is logged.
import { closeDialog, openDialog } from "../dialogs.js";
import { one, toast } from "../dom.js";
import { fieldsOf } from "../form-fields.js";
import { briefingOf } from "./briefings.js";
import { keepNote } from "./notes.js";
import { send } from "./state.js";
import { endRest } from "./timers.js";

/** @typedef {import("./state.js").Fields} Fields */

/** @type {HTMLDialogElement} */
const dialog = one("#correction");
/** @type {HTMLFormElement} */
const form = one("form", dialog);

/** @param {Fields} set */
export function openCorrection(set) {
  const { is_timed, sides, most, doubt_above } = briefingOf(set.exercise);
  one("span", form.amount.closest("label")).textContent = is_timed ? "Seconds" : "Reps";
  // The browser checks these, because a hub that is away cannot.
  Object.assign(form.amount, { type: "number", min: 1, max: most, required: true, value: set.amount });
  form.amount.dataset.doubtAbove = doubt_above;
  const { min, max } = /** @type {HTMLInputElement} */ (one("#keypad [name=weight]"));
  Object.assign(form.weight, { type: "number", min, max, step: "any" });
  form.weight.value = Number(set.weight) || "";
  form.side.value = set.side;
  form.side.closest("label").hidden = sides.length === 0;
  form.warm_up.value = set.warm_up;
  form.note.value = set.note ?? "";

  form.onsubmit = (event) => {
    event.preventDefault();
    correct(set);
  };
  one("#delete-set").onclick = () => remove(set);
  openDialog(dialog);
}

/** @param {Fields} set */
function correct(set) {
  const typed = Object.fromEntries(fieldsOf(form));
  closeDialog(dialog);
  send("correct", { ...set, ...typed });
}

/** @param {Fields} set */
function remove(set) {
  closeDialog(dialog);
  send("undo", set);
  endRest();
  // It is likely to be about the exercise, and not about that one set.
  if (set.note) keepNote(set.exercise, set.note);
  toast("Set removed.", { label: "Put back", act: () => putBack(set) });
}

/** @param {Fields} set */
function putBack(set) {
  if (set.note) keepNote(set.exercise, "");
  send("put-back", set);
}
