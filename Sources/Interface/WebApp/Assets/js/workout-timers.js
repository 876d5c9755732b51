// Rest, hold and pace. Each works from a moment in time, so that a locked phone or a reload loses nothing.
import { one } from "./dom.js";
import { beep } from "./sound.js";

const COUNT_IN = 5;
/** Two seconds into the hardest place, one still, two back. */
const PACE = ["Go", "Go", "Hold", "Back", "Back"];
const display = one("#timer");
const paceButton = one("#pace");
/** A timer older than this was forgotten. */
const LONGEST_HOLD_MS = 900_000;
/** @type {{ from: number, target: number, exercise: string } | null} */
export let hold = JSON.parse(sessionStorage.getItem("hold") ?? "null");
if (hold && Date.now() - hold.from > LONGEST_HOLD_MS) hold = null;
/** @type {number | undefined} */
let paceFrom;

const secondsSince = (/** @type {number} */ time) => Math.floor((Date.now() - time) / 1000);

/** @param {number} seconds */
export function rest(seconds) {
  localStorage.setItem("rest-until", String(Date.now() + seconds * 1000));
  paceFrom = undefined;
  tick();
}

/**
 * @param {string} exercise
 * @param {number} target Seconds.
 */
export function startHold(exercise, target) {
  hold = { from: Date.now() + COUNT_IN * 1000, target, exercise };
  sessionStorage.setItem("hold", JSON.stringify(hold));
  rest(0);
}

/** Returns the seconds held, which are none during the count-in. */
export function stopHold() {
  const held = hold ? Math.max(0, secondsSince(hold.from)) : 0;
  hold = null;
  sessionStorage.removeItem("hold");
  tick();
  return held;
}

/** @returns {[text: string, hertz?: number]} */
function reading() {
  const from = hold?.from ?? paceFrom;
  if (from !== undefined) {
    const seconds = secondsSince(from);
    if (seconds < 0) return [`Get ready: ${-seconds}`, seconds >= -3 ? 660 : undefined];
    if (hold) return [`Hold: ${seconds} s`, seconds === 0 || seconds === hold.target ? 1320 : undefined];
    return [`Rep ${Math.floor(seconds / 5) + 1}: ${PACE[seconds % 5]}`, seconds % 5 === 0 ? 990 : 660];
  }
  const left = -secondsSince(Number(localStorage.getItem("rest-until")));
  if (left > 0)
    return [`Rest ${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`, left <= 3 ? 880 : undefined];
  return [""];
}

function tick() {
  const [text, hertz] = reading();
  if (text !== display.textContent && hertz) beep(hertz, hertz > 1000 ? 0.35 : 0.08);
  display.textContent = text;
  one("#skip-rest").hidden = !text.startsWith("Rest");
  paceButton.ariaPressed = String(paceFrom !== undefined);
}

paceButton.onclick = () => {
  paceFrom = paceFrom === undefined ? Date.now() + COUNT_IN * 1000 : undefined;
  tick();
};
one("#skip-rest").onclick = () => rest(0);
setInterval(tick, 100);
