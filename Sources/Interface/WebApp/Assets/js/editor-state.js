// The editor's text and its history. Every change goes to the hub, which answers with the picture.
import { all, make, one, toast } from "./dom.js";
import { explain, post } from "./hub.js";
import { morph } from "./morph.js";
import { clamp } from "./numbers.js";

/** @typedef {{ text: string, path: string }} Version A text, with the step that was last selected in it. */
/** @typedef {{ line: number, message: string }} Fault */

/**
 * @typedef {object} Answer
 * @property {Fault[]} faults
 * @property {string} [text] Only if the edit has changed it.
 * @property {string} [picture] Only if the text has no faults.
 * @property {string} facts
 * @property {Record<string, string>} fields What the fields that can be typed in show, by their names.
 * @property {string} repeats
 * @property {string} path
 * @property {number} seconds
 * @property {number} share
 */

/**
 * @typedef {object} EditOptions
 * @property {Version} [base] What the change applies to, if not to what is shown.
 * @property {boolean} [isPassing] A passing change, as in the middle of a drag, is no step to undo.
 */

const TYPING_PAUSE_MS = 250;
const FEWEST_ROWS = 10;

/** @type {HTMLTextAreaElement} */
const source = one("#text");
/** The selected step, and what the whole width and height of the picture stand for. */
export const view = { path: "", seconds: 1, share: 1 };
const versions = [currentVersion()];
let versionIndex = 0;
let queue = Promise.resolve();
let unansweredCount = 0;
let wasLastRefused = false;

/** @returns {Version} */
export function currentVersion() {
  return { text: source.value, path: view.path };
}

/**
 * Changes are sent one after another, each on the outcome of the last.
 * @param {() => string} change A query, made when its turn comes.
 * @param {EditOptions} [options]
 */
export function edit(change, options = {}) {
  if (options.isPassing && unansweredCount > 0) return;
  unansweredCount += 1;
  queue = queue.then(() => apply(change(), options));
}

/** A change is on its way, or was refused since `forgetRefusal`. */
export function isUnsettled() {
  return unansweredCount > 0 || wasLastRefused;
}

export function forgetRefusal() {
  wasLastRefused = false;
}

/** Waits for the changes that are on their way. False if the last was refused. */
export async function finishEditing() {
  await queue;
  return !wasLastRefused;
}

/** Draws the text and the selection as they stand. */
export function refresh() {
  edit(() => "");
}

/**
 * @param {string} change
 * @param {EditOptions} options
 */
async function apply(change, { base = currentVersion(), isPassing = false }) {
  const typed = source.value;
  const remembered = versions[versionIndex];
  if (!isPassing && base.text === remembered.text) remembered.path = base.path;

  const fields = new URLSearchParams([["text", base.text], ["path", base.path], ...new URLSearchParams(change)]);
  /** @type {Answer | undefined} */
  const answer = await post("/api/editor", fields).catch((error) => toast(explain(error)));
  unansweredCount -= 1;
  wasLastRefused = !answer;
  const wasTypedOver = source.value !== typed;
  if (!answer || wasTypedOver) return;

  if (answer.text) source.value = answer.text;
  if (!isPassing) remember(answer.path);
  show(answer);
}

/** Makes a changed text a step to undo, and drops what could have been redone. */
function remember(path = view.path) {
  if (source.value === versions[versionIndex].text) return;
  versionIndex += 1;
  versions.length = versionIndex;
  versions.push({ text: source.value, path });
}

/** @param {Answer} answer */
function show(answer) {
  showFaults(answer.faults);
  one("#undo").toggleAttribute("disabled", versionIndex === 0);
  one("#redo").toggleAttribute("disabled", versionIndex === versions.length - 1);
  one("#picture").classList.toggle("behind", !answer.picture);
  // A text with faults cannot be written anew.
  one("[name=name]").toggleAttribute("disabled", !answer.picture);
  one("#tools").toggleAttribute("disabled", !answer.picture || !answer.path);
  if (!answer.picture) return;
  view.path = answer.path;
  view.seconds = answer.seconds;
  view.share = answer.share;
  showPicture(answer.picture);
  morph(one("#facts"), answer.facts);
  showFields(answer.fields);
  one("#repeats").textContent = answer.repeats;
}

/**
 * One that is being typed in is left alone.
 * @param {Answer["fields"]} fields
 */
function showFields(fields) {
  for (const field of /** @type {HTMLInputElement[]} */ (all("[data-typed]"))) {
    const isBeingTyped = field === document.activeElement && field.value !== field.defaultValue;
    if (isBeingTyped || field.value === fields[field.name]) continue;
    field.defaultValue = fields[field.name];
    field.value = fields[field.name];
  }
}

/** @param {Fault[]} faults */
function showFaults(faults) {
  const lineNumbers = source.value.split("\n").map((_, index) => {
    const line = index + 1;
    const isBad = faults.some((fault) => fault.line === line);
    return make("li", isBad ? "bad" : "", String(line));
  });
  one("#gutter").replaceChildren(...lineNumbers);
  source.rows = Math.max(FEWEST_ROWS, lineNumbers.length + 1);
  const complaints = faults.map(({ line, message }) => make("li", "complaint", `Line ${line}: ${message}`));
  one("#faults").replaceChildren(...complaints);
}

/** @param {string} markup */
function showPicture(markup) {
  const picture = one("#picture");
  const hadFocus = picture.contains(document.activeElement);
  morph(picture, markup);
  const selected = document.querySelector(".selected[tabindex]");
  // compat: An old Safari scrolls to the step, which does no harm.
  if (hadFocus && selected instanceof SVGElement) selected.focus({ preventScroll: true });
}

/** @param {number} steps Negative to undo. */
export async function travel(steps) {
  await queue;
  remember();
  versionIndex = clamp(versionIndex + steps, 0, versions.length - 1);
  source.value = versions[versionIndex].text;
  view.path = versions[versionIndex].path;
  refresh();
}

/** @type {number | undefined} */
let typingPause;
source.oninput = () => {
  clearTimeout(typingPause);
  typingPause = setTimeout(refresh, TYPING_PAUSE_MS);
};
// After Back or a reload, the browser puts the typed text in only once the page has loaded.
addEventListener("pageshow", () => setTimeout(refresh));
