// Rest, hold and pace. Each works from a moment in time, so that a locked phone or a reload loses nothing.
import { all, one } from "../dom.js";
import { beep } from "../sound.js";

/**
 * @typedef {{ hertz: number, seconds: number }} Tone
 * @typedef {{ text: string, tone?: Tone, isRest?: boolean }} Reading
 * @typedef {object} Hold
 * @property {number} from When the count-in ends, in milliseconds.
 * @property {number} target Seconds.
 * @property {string} exercise
 */

const TONES = {
  tick: { hertz: 660, seconds: 0.08 },
  restEnding: { hertz: 880, seconds: 0.08 },
  newRep: { hertz: 990, seconds: 0.08 },
  holdMark: { hertz: 1320, seconds: 0.35 },
};
/** The last seconds of a countdown are sounded. */
const SOUNDED_SECONDS = 3;
const TICK_MS = 100;

/**
 * The hub's rules. There is one cue for each second of a rep.
 * @type {{ count_in_s: number, longest_hold_s: number, cues: string[] }}
 */
const tempo = JSON.parse(one("#sheet").dataset.tempo ?? "");
const display = one("#timer");
const paceButton = one("#pace");
const holdDisplay = one("#hold");

/** Fires "second" whenever a timer shows something new. */
export const timers = new EventTarget();
let shownText = "";

let hold = storedHold();
/** @type {number | undefined} */
let paceFrom;

/** The exercise whose hold is being timed, if any is. */
export function heldExercise() {
  return hold?.exercise;
}

/** There are none during the count-in. */
export function heldSeconds() {
  return hold ? Math.max(0, secondsSince(hold.from)) : 0;
}

/** @param {number} seconds */
export function startRest(seconds) {
  localStorage.setItem("rest-until", String(Date.now() + seconds * 1000));
  paceFrom = undefined;
  tick();
}

/** @param {number} seconds Less rest if negative. */
function lengthenRest(seconds) {
  const restUntil = Number(localStorage.getItem("rest-until"));
  localStorage.setItem("rest-until", String(restUntil + seconds * 1000));
  tick();
}

export function endRest() {
  startRest(0);
}

/**
 * @param {string} exercise
 * @param {number} target Seconds.
 */
export function startHold(exercise, target) {
  hold = { from: endOfCountIn(), target, exercise };
  sessionStorage.setItem("hold", JSON.stringify(hold));
  endRest();
}

/** Returns the seconds held. */
export function stopHold() {
  const seconds = heldSeconds();
  hold = null;
  sessionStorage.removeItem("hold");
  tick();
  return seconds;
}

/** @returns {Hold | null} */
function storedHold() {
  const stored = JSON.parse(sessionStorage.getItem("hold") ?? "null");
  if (!stored) return null;
  const wasForgotten = Date.now() - stored.from > tempo.longest_hold_s * 1000;
  return wasForgotten ? null : stored;
}

function endOfCountIn() {
  return Date.now() + tempo.count_in_s * 1000;
}

/** @param {number} time Milliseconds. */
function secondsSince(time) {
  return Math.floor((Date.now() - time) / 1000);
}

/** @returns {Reading} */
function currentReading() {
  const from = hold?.from ?? paceFrom;
  if (from === undefined) return restReading();

  const seconds = secondsSince(from);
  if (seconds < 0) return countInReading(-seconds);
  if (hold) return holdReading(seconds, hold.target);
  return paceReading(seconds);
}

/** @returns {Reading} */
function restReading() {
  const restUntil = Number(localStorage.getItem("rest-until"));
  const secondsLeft = -secondsSince(restUntil);
  if (secondsLeft <= 0) return { text: "" };

  const minutes = Math.floor(secondsLeft / 60);
  const seconds = String(secondsLeft % 60).padStart(2, "0");
  const tone = secondsLeft <= SOUNDED_SECONDS ? TONES.restEnding : undefined;
  return { text: `Rest ${minutes}:${seconds}`, tone, isRest: true };
}

/** @param {number} secondsLeft */
function countInReading(secondsLeft) {
  const tone = secondsLeft <= SOUNDED_SECONDS ? TONES.tick : undefined;
  return { text: `Get ready: ${secondsLeft}`, tone };
}

/**
 * @param {number} seconds
 * @param {number} target
 */
function holdReading(seconds, target) {
  // A busy phone may skip the very second of the target.
  const reachesTarget = seconds >= target && !holdDisplay.classList.contains("met");
  return { text: `Hold: ${seconds} s`, tone: seconds === 0 || reachesTarget ? TONES.holdMark : undefined };
}

/** @param {number} seconds */
function paceReading(seconds) {
  const rep = Math.floor(seconds / tempo.cues.length) + 1;
  const secondOfRep = seconds % tempo.cues.length;
  const tone = secondOfRep === 0 ? TONES.newRep : TONES.tick;
  return { text: `Rep ${rep}: ${tempo.cues[secondOfRep]}`, tone };
}

/** @param {Hold} running */
function showHold({ from, target }) {
  const seconds = secondsSince(from);
  const isMet = seconds >= target;
  const progress = isMet ? `✓ ${target} s` : `of ${target} s`;
  one("b", holdDisplay).textContent = String(Math.abs(seconds));
  one("span", holdDisplay).textContent = seconds < 0 ? "Get ready" : progress;
  holdDisplay.classList.toggle("met", isMet);
}

function tick() {
  const { text, tone, isRest } = currentReading();
  holdDisplay.hidden = !hold;
  paceButton.setAttribute("aria-pressed", String(paceFrom !== undefined));
  if (text === shownText) return;

  shownText = text;
  if (tone) beep(tone.hertz, tone.seconds);
  if (hold) showHold(hold);
  display.textContent = hold ? "" : text;
  one("footer").classList.toggle("resting", Boolean(isRest));
  timers.dispatchEvent(new Event("second"));
}

function togglePace() {
  paceFrom = paceFrom === undefined ? endOfCountIn() : undefined;
  tick();
}

paceButton.onclick = togglePace;
one("#skip-rest").onclick = endRest;
for (const button of all("[data-rest-by]")) button.onclick = () => lengthenRest(Number(button.dataset.restBy));
setInterval(tick, TICK_MS);
