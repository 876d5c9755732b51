// Turns drags, taps and keys in the editor's picture into edits.
import { all, on, one } from "./dom.js";
import { edit, source, travel, view } from "./editor-state.js";

const picture = one("#picture");

/** The middle of each outermost block on the screen. */
function middles() {
  /** @type {DOMRect[][]} */
  const boxes = [];
  for (const handle of all(".handle")) {
    const top = Number.parseInt(handle.dataset.path ?? "", 10);
    boxes[top] = [boxes[top]?.[0] ?? handle.getBoundingClientRect(), handle.getBoundingClientRect()];
  }
  return boxes.map(([first, last]) => (first.left + last.right) / 2);
}

/**
 * Follows a drag. Each move is applied to the workout as it was at the start, so that nothing adds up twice.
 * @param {PointerEvent} start
 * @param {(event: PointerEvent) => string} describe
 * @param {() => void} onTap
 */
function drag(start, describe, onTap) {
  const base = { text: source.value, path: view.path };
  const listening = new AbortController();
  let hasMoved = false;
  /** @param {PointerEvent} event */
  function follow(event) {
    const isOver = event.type !== "pointermove";
    hasMoved ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > 6;
    if (isOver) listening.abort();
    // An edit that changes nothing still brings the first text back.
    const change = event.type === "pointercancel" ? "" : hasMoved ? describe(event) : "";
    if (hasMoved) edit(() => change || "edit=raise", { base, isPassing: !isOver });
    else if (event.type === "pointerup") onTap();
  }
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"]))
    addEventListener(type, follow, { signal: listening.signal });
}

on("pointerdown", "#picture:not(.behind) [data-path]", (handle, start) => {
  view.path = handle.dataset.path ?? "";
  const [plot, places, { seconds, share }] = [one("svg", picture).getBoundingClientRect(), middles(), view];
  let grip = handle.dataset.grip;
  drag(
    start,
    ({ clientX, clientY }) => {
      const [right, up] = [clientX - start.clientX, start.clientY - clientY];
      grip ??= Math.abs(right) > Math.abs(up) ? "place" : "both";
      if (grip === "place") return `edit=move&a=${places.filter((middle) => middle < clientX).length}`;
      if (grip === "length") return `edit=resize&a=${((right / plot.width) * seconds).toFixed(1)}`;
      const change = ((up / plot.height) * share).toFixed(3);
      return `edit=raise&a=${grip === "to" ? 0 : change}&b=${grip === "from" ? 0 : change}`;
    },
    () => edit(() => ""),
  );
});

/** @param {HTMLElement} button */
function insertion(button) {
  return `edit=insert&piece=${encodeURIComponent(button.dataset.piece ?? "")}`;
}

/** @param {HTMLElement} button */
function append(button) {
  edit(() => `${insertion(button)}&a=${view.path ? Number.parseInt(view.path, 10) + 1 : 99999}`);
}

on("pointerdown", "[data-piece]", (button, start) => {
  const places = middles();
  drag(
    start,
    ({ clientX, clientY }) =>
      clientY < picture.getBoundingClientRect().bottom
        ? `${insertion(button)}&a=${places.filter((middle) => middle < clientX).length}`
        : "",
    () => append(button),
  );
});
// A click with no pointer behind it came from the keyboard.
on("click", "[data-piece]", (button, event) => event.detail === 0 && append(button));
on("click", "[data-edit]", (button) => edit(() => button.dataset.edit ?? ""));
on("focusin", ".handle:focus-visible:not(.selected)", (handle) => {
  view.path = handle.dataset.path ?? "";
  edit(() => "");
});
one("#undo").onclick = () => travel(-1);
one("#redo").onclick = () => travel(1);
addEventListener("keydown", (event) => {
  if ((event.ctrlKey || event.metaKey) && ["z", "y"].includes(event.key.toLowerCase())) {
    event.preventDefault();
    travel(event.shiftKey || event.key === "y" ? 1 : -1);
  }
  const name = (event.shiftKey && event.key.startsWith("Arrow") ? "Shift+" : "") + event.key;
  const tool = all("[data-keys]").find(({ dataset }) => dataset.keys?.split(" ").includes(name));
  if (!tool || event.ctrlKey || event.metaKey || !picture.contains(document.activeElement)) return;
  event.preventDefault();
  tool.click();
});
