// Turns drags, taps and keys in the editor's picture into edits.
import { all, on, one } from "./dom.js";
import {
  currentVersion,
  edit,
  finishEditing,
  forgetRefusal,
  isUnsettled,
  refresh,
  travel,
  view,
} from "./editor-state.js";
import { hasKeyboardFocus } from "./focus.js";

/** A pointer that has moved no further is still tapping. */
const TAP_PIXELS = 6;
/** An edit that changes nothing, but still brings back the text from before the drag. */
const NO_CHANGE = "edit=raise";
const AFTER_THE_LAST_BLOCK = 99999;

const picture = one("#picture");

/**
 * The index of the outermost block that a step is in.
 * @param {string} path
 */
function blockOf(path) {
  return Number.parseInt(path, 10);
}

/** The middle of each outermost block on the screen. */
function blockMiddles() {
  /** @type {{ left: number, right: number }[]} */
  const spans = [];
  for (const handle of all(".handle")) {
    const block = blockOf(handle.dataset.path ?? "");
    const { left, right } = handle.getBoundingClientRect();
    spans[block] ??= { left, right };
    spans[block].right = right;
  }
  return spans.map(({ left, right }) => (left + right) / 2);
}

/**
 * How many blocks lie to the left of the pointer.
 * @param {PointerEvent} event
 * @param {number[]} middles
 */
function placeAt(event, middles) {
  return middles.filter((middle) => middle < event.clientX).length;
}

/**
 * Follows a drag. Each move is applied to the workout as it was at the start, so that nothing adds up twice.
 * @param {PointerEvent} start
 * @param {(event: PointerEvent) => string} changeAt
 * @param {() => void} onTap
 */
function followDrag(start, changeAt, onTap) {
  const base = currentVersion();
  const listening = new AbortController();
  let hasMoved = false;

  /** @param {PointerEvent} event */
  function follow(event) {
    const isOver = event.type !== "pointermove";
    if (isOver) listening.abort();
    const pixels = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
    if (pixels > TAP_PIXELS) hasMoved = true;
    if (hasMoved) {
      const change = event.type === "pointercancel" ? NO_CHANGE : changeAt(event);
      edit(() => change, { base, isPassing: !isOver });
    } else if (event.type === "pointerup") {
      onTap();
    }
  }

  addEventListener("pointermove", follow, { signal: listening.signal });
  addEventListener("pointerup", follow, { signal: listening.signal });
  addEventListener("pointercancel", follow, { signal: listening.signal });
}

/**
 * @param {HTMLElement} handle A step, or one of the grips on it.
 * @param {PointerEvent} start
 */
function dragStep(handle, start) {
  view.path = handle.dataset.path ?? "";
  const plot = one("svg", picture).getBoundingClientRect();
  const middles = blockMiddles();
  const { seconds, share } = view;
  let grip = handle.dataset.grip;

  /** @param {PointerEvent} event */
  function changeAt(event) {
    const right = event.clientX - start.clientX;
    const up = start.clientY - event.clientY;
    // The first move of the step itself decides between moving it and raising it.
    grip ??= Math.abs(right) > Math.abs(up) ? "place" : "both";
    if (grip === "place") return `edit=move&a=${placeAt(event, middles)}`;
    if (grip === "length") {
      const addedSeconds = (right / plot.width) * seconds;
      return `edit=resize&a=${addedSeconds.toFixed(1)}`;
    }
    const rise = ((up / plot.height) * share).toFixed(3);
    const riseAtStart = grip === "to" ? 0 : rise;
    const riseAtEnd = grip === "from" ? 0 : rise;
    return `edit=raise&a=${riseAtStart}&b=${riseAtEnd}`;
  }

  followDrag(start, changeAt, refresh);
}

/**
 * @param {HTMLElement} button
 * @param {number} place
 */
function insertion(button, place) {
  return `edit=insert&piece=${encodeURIComponent(button.dataset.piece ?? "")}&a=${place}`;
}

/** @param {HTMLElement} button */
function insertAfterSelection(button) {
  edit(() => {
    const place = view.path ? blockOf(view.path) + 1 : AFTER_THE_LAST_BLOCK;
    return insertion(button, place);
  });
}

/**
 * @param {HTMLElement} button
 * @param {PointerEvent} start
 */
function dragPiece(button, start) {
  const middles = blockMiddles();

  /** @param {PointerEvent} event */
  function changeAt(event) {
    const hasReachedPicture = event.clientY < picture.getBoundingClientRect().bottom;
    return hasReachedPicture ? insertion(button, placeAt(event, middles)) : NO_CHANGE;
  }

  followDrag(start, changeAt, () => insertAfterSelection(button));
}

/** @param {KeyboardEvent} event */
function undoByKey(event) {
  if (!["z", "y"].includes(event.key.toLowerCase())) return;
  event.preventDefault();
  const isRedo = event.shiftKey || event.key === "y";
  travel(isRedo ? 1 : -1);
}

/** @param {KeyboardEvent} event */
function pressToolByKey(event) {
  const isShiftedArrow = event.shiftKey && event.key.startsWith("Arrow");
  const name = isShiftedArrow ? `Shift+${event.key}` : event.key;
  const tool = all("[data-keys]").find(({ dataset }) => dataset.keys?.split(" ").includes(name));
  if (!tool) return;
  event.preventDefault();
  tool.click();
}

/** @param {HTMLElement} element */
function applyField(element) {
  const field = /** @type {HTMLInputElement} */ (element);
  field.defaultValue = field.value;
  // A tap on another step ends the typing, and has selected that step by the time this is heard.
  const change = new URLSearchParams({ edit: field.name, typed: field.value, step: field.dataset.step ?? "" });
  edit(() => String(change));
}

/**
 * A tap on Save ends the typing in a field, whose value has then still to reach the text. The hub may refuse it
 * even before the finger has lifted.
 * @param {Event} event
 */
async function saveAfterEdits(event) {
  if (!isUnsettled()) return;
  event.preventDefault();
  if (await finishEditing()) one("[form=source]").click();
}

on("focusin", "[data-typed]", (field) => {
  field.dataset.step = view.path;
});
on("change", "[data-typed]", applyField);
one("#source").addEventListener("submit", saveAfterEdits);
// By the next press, a refusal has been seen.
addEventListener("pointerdown", forgetRefusal, { capture: true });
addEventListener("keydown", forgetRefusal, { capture: true });

on("pointerdown", "#picture:not(.behind) [data-path]", dragStep);
on("pointerdown", "[data-piece]", dragPiece);

on("click", "[data-piece]", (button, event) => {
  const isFromKeyboard = event.detail === 0;
  if (isFromKeyboard) insertAfterSelection(button);
});

on("click", "[data-edit]", (button) => edit(() => button.dataset.edit ?? ""));

on("focusin", ".handle:not(.selected)", (handle) => {
  if (!hasKeyboardFocus(handle)) return;
  view.path = handle.dataset.path ?? "";
  refresh();
});

one("#undo").onclick = () => travel(-1);
one("#redo").onclick = () => travel(1);

addEventListener("keydown", (event) => {
  if (event.target instanceof HTMLInputElement) return;
  if (event.ctrlKey || event.metaKey) undoByKey(event);
  else if (picture.contains(document.activeElement)) pressToolByKey(event);
});
