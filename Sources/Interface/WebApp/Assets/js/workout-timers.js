// Rest, hold and pace. Each works from a moment in time, so that a locked phone or a reload loses nothing.
import { one } from "./dom.js";
import { beep } from "./sound.js";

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
const skipButton = one("#skip-rest");

let hold = storedHold();
/** @type {number | undefined} */
let paceFrom;

/** The exercise whose hold is being timed, if any is. */
export function heldExercise() {
  return hold?.exercise;
}

/** @param {number} seconds */
export function startRest(seconds) {
  localStorage.setItem("rest-until", String(Date.now() + seconds * 1000));
  paceFrom = undefined;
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

/** Returns the seconds held, which are none during the count-in. */
export function stopHold() {
  const heldSeconds = hold ? Math.max(0, secondsSince(hold.from)) : 0;
  hold = null;
  sessionStorage.removeItem("hold");
  tick();
  return heldSeconds;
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
  const isMarked = seconds === 0 || seconds === target;
  return { text: `Hold: ${seconds} s`, tone: isMarked ? TONES.holdMark : undefined };
}

/** @param {number} seconds */
function paceReading(seconds) {
  const rep = Math.floor(seconds / tempo.cues.length) + 1;
  const secondOfRep = seconds % tempo.cues.length;
  const tone = secondOfRep === 0 ? TONES.newRep : TONES.tick;
  return { text: `Rep ${rep}: ${tempo.cues[secondOfRep]}`, tone };
}

function tick() {
  const { text, tone, isRest } = currentReading();
  const hasChanged = text !== display.textContent;
  if (hasChanged && tone) beep(tone.hertz, tone.seconds);
  display.textContent = text;
  skipButton.hidden = !isRest;
  paceButton.setAttribute("aria-pressed", String(paceFrom !== undefined));
}

function togglePace() {
  paceFrom = paceFrom === undefined ? endOfCountIn() : undefined;
  tick();
}

paceButton.onclick = togglePace;
skipButton.onclick = endRest;
setInterval(tick, TICK_MS);
