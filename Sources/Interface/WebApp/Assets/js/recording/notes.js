// A note belongs to its exercise's latest set. One that has no set waits in this browser for the next.
import { closeDialog, openDialog } from "../dialogs.js";
import { one, toast } from "../dom.js";
import { briefingOf } from "./briefings.js";
import { setsOn } from "./journal.js";
import { send, setsOf, state } from "./state.js";
import { lastOf } from "./turns.js";

/** @type {HTMLDialogElement} */
const dialog = one("#note");
/** @type {HTMLFormElement} */
const form = one("form", dialog);

/** @returns {Record<string, string>} By exercise. */
function waitingNotes() {
  const stored = JSON.parse(localStorage.getItem("waiting-notes") ?? "{}");
  return stored.day === state.day && stored.person === state.person ? stored.notes : {};
}

/**
 * @param {string} exercise
 * @param {string} note
 */
export function keepNote(exercise, note) {
  const notes = { ...waitingNotes(), [exercise]: note };
  localStorage.setItem("waiting-notes", JSON.stringify({ person: state.person, day: state.day, notes }));
}

/** @param {string} exercise */
export function takeWaitingNote(exercise) {
  const note = waitingNotes()[exercise] ?? "";
  if (note) keepNote(exercise, "");
  return note;
}

/**
 * For the end of a workout. A note whose exercise has no set goes with the day's last, under that exercise's name.
 * Returns false if the day has no set to take one.
 */
export function fileWaitingNotes() {
  for (const [exercise, note] of Object.entries(waitingNotes()).filter(([, text]) => text)) {
    const own = lastOf(setsOf(exercise));
    const set = own ?? lastOf(setsOn(state.day));
    if (!set) return false;
    const added = own ? note : `${briefingOf(exercise).name}: ${note}`;
    send("correct", { ...set, note: `${set.note} ${added}`.trim().slice(0, form.note.maxLength) });
    keepNote(exercise, "");
  }
  return true;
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
      keepNote(exercise, form.note.value);
      toast("The note is saved with your first set, or when you finish.");
    }
  };
  openDialog(dialog);
  form.note.focus();
}
