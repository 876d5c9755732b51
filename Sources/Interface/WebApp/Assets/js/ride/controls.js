// The ride screen's buttons and keys.
import { keepScreenOn } from "../awake.js";
import { all, on, one, toast } from "../dom.js";
import { hasKeyboardFocus } from "../focus.js";
import { explain, post } from "../hub.js";
import { beep, sound } from "../sound.js";

const COMMAND_SECONDS = 10;
const SPACE = " ";

/** @param {HTMLElement} button */
async function sendCommand(button) {
  try {
    await post(`/api/ride/${button.dataset.command}`, undefined, COMMAND_SECONDS);
  } catch (error) {
    toast(explain(error));
  }
}

/**
 * The key as a button's `data-key` names it.
 * @param {KeyboardEvent} event
 */
function nameOfKey({ key }) {
  // On many keyboards, + is on this key but needs Shift.
  if (key === "=") return "+";
  return key.length === 1 ? key.toLowerCase() : key;
}

/** Someone who has tabbed to a button means Space for that button. */
function isSpaceTaken() {
  const focused = document.activeElement;
  return focused instanceof HTMLButtonElement && focused.dataset.key !== SPACE && hasKeyboardFocus(focused);
}

/** @param {string} key */
function buttonFor(key) {
  // Pause and Resume share a key.
  const isRiding = one("#ride").classList.contains("riding");
  const idleCommand = isRiding ? "resume" : "pause";
  return all("button[data-key]").find(({ dataset }) => dataset.key === key && dataset.command !== idleCommand);
}

/** @param {KeyboardEvent} event */
function pressButtonByKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (document.querySelector("dialog[open]")) return;
  if (event.key === SPACE && isSpaceTaken()) return;
  const button = buttonFor(nameOfKey(event));
  if (!button) return;
  event.preventDefault();
  button.click();
}

function setUpSoundButton() {
  const button = one("#sound");
  const showState = () => button.setAttribute("aria-pressed", String(sound.isOn));
  showState();
  button.onclick = () => {
    sound.isOn = !sound.isOn;
    showState();
    beep(880, 0.08);
  };
}

function setUpFullScreenButton() {
  const button = one("#full-screen");
  const isPossible = "fullscreenEnabled" in document && document.fullscreenEnabled;
  button.hidden = !isPossible;
  button.onclick = () => {
    // compat: The button is hidden where there is no full screen.
    return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  };
}

function warnOfScreenLock() {
  one("#awake-note").hidden = false;
}

on("click", "[data-command]", sendCommand);
addEventListener("keydown", pressButtonByKey);
// A button that was tapped must not keep Space from pausing.
on("pointerup", "footer button, .message button", (button) => setTimeout(() => button.blur()));
setUpSoundButton();
setUpFullScreenButton();
keepScreenOn(warnOfScreenLock);
