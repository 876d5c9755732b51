import { keepScreenOn } from "./awake.js";
import { all, morph, on, one, toast } from "./dom.js";
import { followRide } from "./feed.js";
import { explain, getText, post } from "./hub.js";
import { beep, sound } from "./sound.js";

/** @typedef {import("./feed.js").Snapshot} Snapshot */

const screen = one("#ride");
const ownClasses = [...screen.classList];
const slots = all("[data-show]");
/** @type {Snapshot | undefined} */
let last;
let drawn = "";
let isDrawing = false;
let isLeaving = false;

/** @param {Snapshot} snapshot */
function show(snapshot) {
  if (snapshot.id !== screen.dataset.id) return leave(snapshot);
  for (const slot of slots) {
    const text = snapshot.display[slot.dataset.show ?? ""] ?? "";
    if (slot.textContent === text) continue;
    slot.textContent = text;
    slot.classList.toggle("long", text.length > 70);
  }
  const classes = [...ownClasses, ...snapshot.flags].join(" ");
  if (screen.className !== classes) screen.className = classes;
  countDown(snapshot);
  redraw(snapshot);
  last = snapshot;
  screen.dispatchEvent(new CustomEvent("snapshot", { detail: snapshot }));
}

/** @param {Snapshot} snapshot */
function leave(snapshot) {
  if (isLeaving) return;
  isLeaving = true;
  if (snapshot.id) location.reload();
  else location.assign(snapshot.last_activity_id === screen.dataset.id ? "/ride/done" : "/");
}

/** @param {Snapshot} snapshot */
function countDown(snapshot) {
  if (snapshot.state !== "riding" || !last) return;
  const left = Math.ceil(snapshot.step_left_s ?? 99);
  if (snapshot.step_index !== last.step_index) beep(1320, 0.35);
  else if (left <= 3 && snapshot.elapsed_s !== last.elapsed_s) beep(880, 0.08);
}

/**
 * Every other second, and at once when the plan changes.
 * @param {Snapshot} snapshot
 */
async function redraw(snapshot) {
  const { elapsed_s, left_s, scale_pct, step_index, state } = snapshot;
  const wanted = [
    Math.floor(elapsed_s / 2),
    left_s === null ? 0 : left_s + elapsed_s,
    scale_pct,
    step_index,
    state,
  ].join();
  if (wanted === drawn || isDrawing || document.hidden || !one("#chart").offsetParent) return;
  isDrawing = true;
  const markup = await getText("/ride/chart");
  isDrawing = false;
  if (markup === null) return;
  drawn = wanted;
  morph(one("#chart"), markup);
}

on("click", "[data-command]", (button) => {
  post(`/api/ride/${button.dataset.command}`, undefined, 10).catch((error) => toast(explain(error)));
});

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  // Someone who has tabbed to a button means Space for that button.
  if (event.key === " " && document.activeElement?.matches("button:focus-visible:not([data-key=' '])")) return;
  const key = event.key === "=" ? "+" : event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const unwanted = last?.state === "riding" ? "resume" : "pause";
  const button = all("button[data-key]").find(({ dataset }) => dataset.key === key && dataset.command !== unwanted);
  if (!button) return;
  event.preventDefault();
  button.click();
});
// A button that was tapped must not keep Space from pausing.
on("pointerup", "footer button, .message button", (button) => setTimeout(() => button.blur()));

const soundButton = one("#sound");
soundButton.ariaPressed = String(sound.isOn);
soundButton.onclick = () => {
  sound.isOn = !sound.isOn;
  soundButton.ariaPressed = String(sound.isOn);
  beep(880, 0.08);
};
one("#full-screen").hidden = !document.fullscreenEnabled;
one("#full-screen").onclick = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

keepScreenOn(() => {
  one("#awake-note").hidden = false;
  if (!localStorage.getItem("told-of-lock"))
    toast("If this screen locks by itself, switch auto-lock off. The ride goes on either way.");
  localStorage.setItem("told-of-lock", "yes");
});
followRide(show, (isStale) => screen.classList.toggle("stale", isStale));
