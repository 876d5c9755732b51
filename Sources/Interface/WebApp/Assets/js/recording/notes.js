// A note belongs to its exercise's latest set. Before there is one, it waits in this browser for the first.
import { closeDialog, openDialog } from "../dialogs.js";
import { one, toast } from "../dom.js";
import { send, setsOf, state } from "./state.js";
import { lastOf } from "./turns.js";

/** @type {HTMLDialogElement} */
const dialog = one("#note");
/** @type {HTMLFormElement} */
const form = one("form", dialog);

/** @returns {Record<string, string>} By exercise. */
function waitingNotes() {
  const stored = JSON.parse(localStorage.getItem("waiting-notes") ?? "{}");
  return stored.started === state.started ? stored.notes : {};
}

/**
 * @param {string} exercise
 * @param {string} note
 */
function keep(exercise, note) {
  const notes = { ...waitingNotes(), [exercise]: note };
  localStorage.setItem("waiting-notes", JSON.stringify({ started: state.started, notes }));
}

/** @param {string} exercise */
export function takeWaitingNote(exercise) {
  const note = waitingNotes()[exercise] ?? "";
  if (note) keep(exercise, "");
  return note;
}

/** @param {string} exercise */
export function writeNote(exercise) {
  const latest = lastOf(setsOf(exercise));
  form.note.value = latest ? latest.note : (waitingNotes()[exercise] ?? "");
  form.onsubmit = (event) => {
    event.preventDefault();
    closeDialog(dialog);
    if (latest) {
      send("correct", { ...latest, note: form.note.value });
    } else {
      keep(exercise, form.note.value);
      toast("The note is saved with your first set.");
    }
  };
  openDialog(dialog);
  form.note.focus();
}
