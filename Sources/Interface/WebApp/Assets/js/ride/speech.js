// Says each step as it begins, and each cue, if that is switched on for this screen.
import { one } from "../dom.js";

/** @typedef {import("../feed.js").Snapshot} Snapshot */

const button = one("#speech");

function isOn() {
  return !button.hidden && localStorage.getItem("speech") === "on";
}

/** @param {string | null} text */
function say(text) {
  if (!text || !isOn()) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = document.documentElement.lang;
  speechSynthesis.speak(utterance);
}

/**
 * @param {Snapshot} snapshot
 * @param {Snapshot} previous
 */
export function speakNews(snapshot, previous) {
  if (snapshot.state !== "riding" || !isOn()) return;
  const hasBegun = previous.state === "ready";
  if (hasBegun || snapshot.step_index !== previous.step_index) {
    // What is still being said is about the step before.
    speechSynthesis.cancel();
    say(snapshot.display.spoken);
  }
  if (hasBegun || snapshot.display.cue !== previous.display.cue) say(snapshot.display.cue);
}

button.hidden = !("speechSynthesis" in window);
button.setAttribute("aria-pressed", String(isOn()));
button.onclick = () => {
  localStorage.setItem("speech", isOn() ? "off" : "on");
  button.setAttribute("aria-pressed", String(isOn()));
  say("Cues will be spoken.");
};
// Safari speaks only on a page where it has once spoken for a tap.
addEventListener("click", () => say(" "), { once: true });
