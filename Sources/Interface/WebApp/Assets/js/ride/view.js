// One ride on a screen. The hub has put each snapshot into words, which are copied to the elements that name them.
import { all } from "../dom.js";

/** @typedef {import("../feed.js").Snapshot} Snapshot */

/** A text with more characters is set smaller. */
const LONG_TEXT = 70;

/**
 * Whether the element was made for that ride as it is now. One that has not begun can still change its sport.
 * @param {HTMLElement} element
 * @param {Snapshot} snapshot
 */
export function isMadeFor(element, snapshot) {
  return element.dataset.id === snapshot.id && element.dataset.sport === snapshot.sport;
}

/**
 * Returns the function that shows a snapshot in that element.
 * @param {HTMLElement} element
 */
export function viewIn(element) {
  const ownClasses = [...element.classList];
  const slots = all("[data-show]", element);

  /** @param {Snapshot["display"]} display */
  function showWords(display) {
    for (const slot of slots) {
      const text = display[slot.dataset.show || ""] || "";
      if (slot.textContent === text) continue;
      slot.textContent = text;
      slot.classList.toggle("long", text.length > LONG_TEXT);
    }
  }

  /** @param {Snapshot} snapshot */
  function showFlags({ flags, display }) {
    const classes = [...ownClasses, ...flags];
    // The styles could ask this themselves with `:has`, but not on a TV.
    if (display.status) classes.push("has-status");
    if (display.cue) classes.push("has-cue");
    const className = classes.join(" ");
    if (element.className !== className) element.className = className;
  }

  return (/** @type {Snapshot} */ snapshot) => {
    showWords(snapshot.display);
    showFlags(snapshot);
  };
}
