// The ride screen.
import { on, one } from "./dom.js";
import { followRide } from "./feed.js";
import { chartIn } from "./ride/chart.js";
import { speakNews } from "./ride/speech.js";
import { isMadeFor, viewIn } from "./ride/view.js";
import { beep } from "./sound.js";
import "./ride/box-units.js";
import "./ride/controls.js";
import "./ride/fields.js";

/** @typedef {import("./feed.js").Snapshot} Snapshot */

const COUNTDOWN_SECONDS = 3;

const screen = one("#ride");
const showNumbers = viewIn(screen);
const redrawChart = chartIn(one("#chart"));
/** @type {Snapshot | undefined} */
let previous;
let isLeaving = false;

/** @param {Snapshot} snapshot */
function show(snapshot) {
  // A guest's screen shows someone else's ride only while that is the only one.
  const hasOutstayed = "guest" in screen.dataset && snapshot.ride_count > 1;
  if (hasOutstayed || !isMadeFor(screen, snapshot)) {
    leave(snapshot);
    return;
  }
  showNumbers(snapshot);
  soundCountdown(snapshot);
  if (previous) speakNews(snapshot, previous);
  redrawChart(snapshot);
  previous = snapshot;
  screen.dispatchEvent(new CustomEvent("snapshot", { detail: snapshot }));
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
  const isReplacedForGuest = "guest" in screen.dataset && snapshot.ride_count > 0;
  if (snapshot.id || isReplacedForGuest) location.reload();
  else location.assign(wasSaved ? `/ride/done?rider=${snapshot.rider}` : "/");
}

/** @param {HTMLElement} button */
function toggleZoom(button) {
  const isZoomed = one("#chart").classList.toggle("zoomed");
  button.setAttribute("aria-pressed", String(isZoomed));
  if (previous) redrawChart(previous);
}

on("click", "#zoom", toggleZoom);
followRide(show, (isStale) => screen.classList.toggle("stale", isStale));
