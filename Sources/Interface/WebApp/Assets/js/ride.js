// The ride screen. The hub has put each snapshot into words, which are copied to the elements that name them.
import { all, one } from "./dom.js";
import { followRide } from "./feed.js";
import { redrawChart } from "./ride/chart.js";
import { beep } from "./sound.js";
import "./ride/box-units.js";
import "./ride/controls.js";

/** @typedef {import("./feed.js").Snapshot} Snapshot */

/** A text with more characters is set smaller. */
const LONG_TEXT = 70;
const COUNTDOWN_SECONDS = 3;

const screen = one("#ride");
const ownClasses = [...screen.classList];
const slots = all("[data-show]");
/** @type {Snapshot | undefined} */
let previous;
let isLeaving = false;

/** @param {Snapshot} snapshot */
function show(snapshot) {
  if (snapshot.id !== screen.dataset.id) {
    leave(snapshot);
    return;
  }
  showWords(snapshot.display);
  showFlags(snapshot.flags);
  soundCountdown(snapshot);
  redrawChart(snapshot);
  previous = snapshot;
  screen.dispatchEvent(new CustomEvent("snapshot", { detail: snapshot }));
}

/** @param {Snapshot["display"]} display */
function showWords(display) {
  for (const slot of slots) {
    const text = display[slot.dataset.show || ""] || "";
    if (slot.textContent === text) continue;
    slot.textContent = text;
    slot.classList.toggle("long", text.length > LONG_TEXT);
  }
}

/** @param {string[]} flags */
function showFlags(flags) {
  const classes = [...ownClasses, ...flags];
  // The styles could ask this themselves with `:has`, but not on a TV.
  if (screen.querySelector(".message [role=status]:not(:empty)")) classes.push("has-status");
  if (screen.querySelector(".message [data-show]:not(:empty)")) classes.push("has-message");
  const className = classes.join(" ");
  if (screen.className !== className) screen.className = className;
}

/** @param {Snapshot} snapshot */
function soundCountdown(snapshot) {
  if (snapshot.state !== "riding" || !previous) return;
  const isNewStep = snapshot.step_index !== previous.step_index;
  const isNewSecond = snapshot.elapsed_s !== previous.elapsed_s;
  const isEnding = snapshot.step_left_s !== null && snapshot.step_left_s <= COUNTDOWN_SECONDS;
  if (isNewStep) beep(1320, 0.35);
  else if (isEnding && isNewSecond) beep(880, 0.08);
}

/**
 * This page's ride has ended, or another has taken its place.
 * @param {Snapshot} snapshot
 */
function leave(snapshot) {
  if (isLeaving) return;
  isLeaving = true;
  const wasSaved = snapshot.last_activity_id === screen.dataset.id;
  if (snapshot.id) location.reload();
  else location.assign(wasSaved ? "/ride/done" : "/");
}

followRide(show, (isStale) => screen.classList.toggle("stale", isStale));
