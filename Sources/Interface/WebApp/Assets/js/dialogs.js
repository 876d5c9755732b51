// Opens and closes dialogs. Safari before 15.4 has no <dialog>, and gets a stand-in that acts as one.
import { all, make, on, one } from "./dom.js";

const FOCUSABLE = "a[href], button, input, select, textarea, summary";

/** @type {Map<HTMLElement, { backdrop: HTMLElement, opener: Element | null }>} The stand-ins that are open. */
const standIns = new Map();

/** @param {HTMLDialogElement} dialog */
export function openDialog(dialog) {
  if ("showModal" in dialog) dialog.showModal();
  else openStandIn(dialog);
}

/**
 * Closes the dialog, which then fires "close".
 * @param {HTMLDialogElement} dialog
 */
export function closeDialog(dialog) {
  if ("close" in dialog) dialog.close();
  else closeStandIn(dialog);
}

/** @param {HTMLElement} dialog */
function openStandIn(dialog) {
  if (standIns.has(dialog)) return;
  const backdrop = make("div", "backdrop");
  standIns.set(dialog, { backdrop, opener: document.activeElement });
  dialog.before(backdrop);
  dialog.classList.add("stand-in");
  dialog.setAttribute("role", "dialog");
  dialog.setAttribute("aria-modal", "true");
  dialog.setAttribute("open", "");
  focusInside(dialog);
}

/** @param {HTMLElement} dialog */
function closeStandIn(dialog) {
  const standIn = standIns.get(dialog);
  if (!standIn) return;
  standIns.delete(dialog);
  standIn.backdrop.remove();
  dialog.removeAttribute("open");
  if (standIn.opener instanceof HTMLElement) standIn.opener.focus();
  dialog.dispatchEvent(new Event("close"));
}

/** @param {HTMLElement} dialog */
function focusInside(dialog) {
  const firstShown = all(FOCUSABLE, dialog).find((element) => element.offsetParent);
  if (firstShown) firstShown.focus();
}

function topmostStandIn() {
  return [...standIns.keys()].pop();
}

addEventListener("keydown", (event) => {
  const dialog = topmostStandIn();
  if (dialog && event.key === "Escape") closeStandIn(dialog);
});

addEventListener("focusin", () => {
  const dialog = topmostStandIn();
  if (dialog && !dialog.contains(document.activeElement)) focusInside(dialog);
});

on("click", "[data-closes], [data-opens]", (button) => {
  const current = button.closest("dialog");
  if (current) closeDialog(current);
  if (button.dataset.opens) openDialog(one(`#${button.dataset.opens}`));
});
