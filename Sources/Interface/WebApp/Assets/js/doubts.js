// Asks before a form takes a number that is probably a slip. The field says above what, in `data-doubt-above`.
import { all } from "./dom.js";

/** @param {Event} event */
function askIfDoubtful(event) {
  /** @type {HTMLInputElement[]} */
  const fields = all("[data-doubt-above]", /** @type {HTMLFormElement} */ (event.target));
  const doubtful = fields.find(
    (field) => Math.abs(Number(field.value.replace(",", "."))) > Number(field.dataset.doubtAbove),
  );
  if (!doubtful || confirm(`${doubtful.value} is a lot for one set. Is that right?`)) return;
  event.preventDefault();
  event.stopPropagation();
}

// Before the form's own handlers.
addEventListener("submit", askIfDoubtful, true);
