// Tells a focus that came by the keyboard from one that came by a tap.

let wasPointerLast = false;

/** @param {Event} event */
function noteInput(event) {
  wasPointerLast = event.type === "pointerdown";
}

addEventListener("pointerdown", noteInput, { capture: true });
addEventListener("keydown", noteInput, { capture: true });

/** @type {EventTarget | null} */
let reachedByKeyboard = null;

addEventListener(
  "focus",
  (event) => {
    reachedByKeyboard = wasPointerLast ? null : event.target;
  },
  { capture: true },
);

/** @param {Element} element */
export function hasKeyboardFocus(element) {
  if (CSS.supports("selector(:focus-visible)")) return element.matches(":focus-visible");
  return element === reachedByKeyboard && element === document.activeElement;
}
