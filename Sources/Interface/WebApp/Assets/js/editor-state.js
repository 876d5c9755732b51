// The editor's text and its history. Every change goes to the hub, which answers with the picture.
import { make, morph, one, toast } from "./dom.js";
import { explain, post } from "./hub.js";

/** @type {HTMLTextAreaElement} */
export const source = one("#text");
/** The selected step, and what the whole width and height of the picture stand for. */
export const view = { path: "", seconds: 1, share: 1 };
/** Each text, with the step that was last selected in it. */
const history = [{ text: source.value, path: "" }];
let place = 0;
let queue = Promise.resolve();
let waiting = 0;

/**
 * Changes are sent one after another, each on the outcome of the last.
 * @param {() => string} change A query, made when its turn comes.
 * @param {{ base?: { text: string, path: string }, isPassing?: boolean }} [options] A passing change, as in the middle of a drag, is no step to undo.
 */
export function edit(change, { base, isPassing = false } = {}) {
  if (isPassing && waiting > 0) return queue;
  waiting += 1;
  queue = queue.then(async () => {
    const typed = source.value;
    if (!isPassing && (base?.text ?? typed) === history[place].text) history[place].path = base?.path ?? view.path;
    const fields = new URLSearchParams([
      ["text", base?.text ?? typed],
      ["path", base?.path ?? view.path],
      ...new URLSearchParams(change()),
    ]);
    const answer = await post("/api/editor", fields).catch((error) => toast(explain(error)));
    waiting -= 1;
    if (!answer || source.value !== typed) return;
    if (answer.text) source.value = answer.text;
    if (!isPassing) remember(answer.path);
    show(answer);
  });
  return queue;
}

function remember(path = view.path) {
  if (source.value !== history[place].text) history.splice(++place, Infinity, { text: source.value, path });
}

/** @param {{ faults: { line: number, message: string }[], picture?: string, facts: string, path: string, seconds: number, share: number }} answer */
function show(answer) {
  const lines = source.value.split("\n").map((_, index) => index + 1);
  one("#gutter").replaceChildren(
    ...lines.map((line) => make("li", answer.faults.some((fault) => fault.line === line) ? "bad" : "", String(line))),
  );
  source.rows = Math.max(10, lines.length + 1);
  one("#faults").replaceChildren(
    ...answer.faults.map(({ line, message }) => make("li", "complaint", `Line ${line}: ${message}`)),
  );
  one("#picture").classList.toggle("behind", !answer.picture);
  one("#undo").toggleAttribute("disabled", place === 0);
  one("#redo").toggleAttribute("disabled", place === history.length - 1);
  if (!answer.picture) return;
  Object.assign(view, { path: answer.path, seconds: answer.seconds, share: answer.share });
  const hadFocus = one("#picture").contains(document.activeElement);
  morph(one("#picture"), answer.picture);
  morph(one("#facts"), answer.facts);
  one("#tools").toggleAttribute("disabled", !view.path);
  const selected = document.querySelector(".selected[tabindex]");
  if (hadFocus && selected instanceof SVGElement) selected.focus({ preventScroll: true });
}

/** @param {number} steps Negative to undo. */
export async function travel(steps) {
  await queue;
  remember();
  place = Math.max(0, Math.min(history.length - 1, place + steps));
  source.value = history[place].text;
  view.path = history[place].path;
  edit(() => "");
}

/** @type {number | undefined} */
let pause;
source.oninput = () => {
  clearTimeout(pause);
  pause = setTimeout(() => edit(() => ""), 250);
};
// After Back or a reload, the browser puts the typed text in only once the page has loaded.
addEventListener("pageshow", () => setTimeout(() => edit(() => "")));
