// The second half of a double tap would log a second set, or delete the row that has slid under the finger.
// That row may be on a page that has loaded in between, so the last tap is kept in storage.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 24;

/** @param {HTMLButtonElement} button */
function actsOnlyOnce(button) {
  const submitsForm = button.form !== null && button.type === "submit";
  return submitsForm || "once" in button.dataset;
}

/** @param {MouseEvent} event */
function repeatsLastTap(event) {
  const lastTap = sessionStorage.getItem("last-tap");
  if (lastTap === null) return false;
  const [time, x, y] = JSON.parse(lastTap);
  const isSoon = Math.abs(Date.now() - time) < DOUBLE_TAP_MS;
  const isNear = Math.hypot(event.clientX - x, event.clientY - y) < DOUBLE_TAP_PIXELS;
  return isSoon && isNear;
}

/** @param {MouseEvent} event */
function dropSecondTap(event) {
  const isFromPointer = event.detail > 0;
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (!isFromPointer || !button || !actsOnlyOnce(button)) return;
  if (repeatsLastTap(event)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    sessionStorage.setItem("last-tap", JSON.stringify([Date.now(), event.clientX, event.clientY]));
  }
}

addEventListener("click", dropSecondTap, { capture: true });
