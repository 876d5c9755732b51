// What the workout came to, and how hard it felt.
import { closeDialog, openDialog } from "../dialogs.js";
import { make, one } from "../dom.js";
import { briefingOf } from "./briefings.js";
import { performanceOf } from "./comparing.js";
import { fileWaitingNotes } from "./notes.js";
import { showAdvice, showProgress } from "./panel.js";
import { items, send, setsOf, state, workout } from "./state.js";
import { endRest, stopHold } from "./timers.js";
import { countingSets, performanceText, recordSets } from "./turns.js";

/**
 * @typedef {import("./state.js").Fields} Fields
 * @typedef {import("./briefings.js").Item} Item
 */

/** @type {HTMLDialogElement} */
const dialog = one("#summary");
/** @type {HTMLFormElement} */
const form = one("form", dialog);

/**
 * @param {Item} item
 * @param {Fields[]} sets
 */
function listOf(item, sets) {
  const { is_timed } = briefingOf(item.exercise);
  return sets.map((set) => `${performanceText(performanceOf(set), is_timed)} ${set.side}`.trim()).join(", ");
}

/** @param {Item} item */
function rowOf(item) {
  const tag = make("span", "tag");
  showProgress(tag, item);
  const sets = make("p", "muted", listOf(item, countingSets(item)) || "Not done");
  const row = make("li", "", make("div", "grow", make("b", "", briefingOf(item.exercise).name), sets), tag);

  const records = recordSets(item.exercise).map(performanceOf);
  const best = records.sort((first, second) => second.weight - first.weight || second.amount - first.amount)[0];
  if (best)
    sets.after(make("span", "tag warm", `New record: ${performanceText(best, briefingOf(item.exercise).is_timed)}`));

  const advice = make("div", "banner");
  showAdvice(advice, item);
  row.append(advice);
  return row;
}

function showRows() {
  const rows = items()
    .filter((item) => !item.is_warm_up)
    .map(rowOf);
  one(".rows", dialog).replaceChildren(...rows);
}

function finish() {
  if (!fileWaitingNotes() && !confirm("A note is kept only with a set, and there is none. Finish without it?")) return;
  stopHold();
  endRest();
  send("finish", {});
}

one("#finish").onclick = () => {
  const hasSets = items().some((item) => setsOf(item.exercise).length > 0);
  if (!hasSets) {
    finish();
    return;
  }
  showRows();
  form.effort.value = state.effort ?? "";
  openDialog(dialog);
};

form.onsubmit = (event) => {
  event.preventDefault();
  closeDialog(dialog);
  send("effort", { effort: form.effort.value });
  finish();
};

workout.addEventListener("change", () => {
  if (dialog.hasAttribute("open")) showRows();
});
