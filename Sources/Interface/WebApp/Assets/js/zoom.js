// Selects a stretch of a ride. The hub draws it, and works out its figures.
import { make, on, one } from "./dom.js";
import { getText } from "./hub.js";
import { morph } from "./morph.js";
import { clamp } from "./numbers.js";

/** @typedef {{ from: number, to: number }} Shares Of the stretch that is shown: 0 is its start, and 1 its end. */

const SHORTEST_STRETCH_SECONDS = 2;
const SHORTEST_DRAG_PIXELS = 12;

/** @type {Record<string, Shares>} */
const KEY_MOVES = {
  "+": { from: 0.25, to: 0.75 },
  "=": { from: 0.25, to: 0.75 },
  "-": { from: -0.5, to: 1.5 },
  ArrowLeft: { from: -0.5, to: 0.5 },
  ArrowRight: { from: 0.5, to: 1.5 },
};

const timeline = one(".timeline");
const band = make("div", "band");
/** @type {number | undefined} */
let dragStartX;

/** The rest of the page stays, and with it any notes that are being typed. */
async function redraw() {
  const query = location.search;
  const markup = await getText(`${location.pathname}/analysis${query}`);
  if (markup === null || query !== location.search) return;
  morph(one("#analysis"), markup);
}

/** @param {string} address */
function go(address) {
  history.pushState(null, "", address);
  return redraw();
}

/** @param {number} share */
function secondAt(share) {
  const shownFrom = Number(timeline.dataset.from);
  const shownTo = Number(timeline.dataset.to);
  return Math.round(shownFrom + share * (shownTo - shownFrom));
}

/** @param {Shares} shares */
function zoom(shares) {
  const wantedStart = secondAt(shares.from);
  const length = secondAt(shares.to) - wantedStart;
  // At either end of the ride the stretch keeps its length.
  const start = clamp(wantedStart, 0, Number(timeline.dataset.seconds) - length);
  const end = start + Math.max(SHORTEST_STRETCH_SECONDS, length);
  go(`?from=${start}&to=${end}`);
}

/** @param {number} x */
function shareAt(x) {
  const plot = one(".chart > svg", timeline).getBoundingClientRect();
  return clamp((x - plot.left) / plot.width, 0, 1);
}

function endDrag() {
  dragStartX = undefined;
  band.remove();
}

timeline.addEventListener("pointerdown", (event) => {
  dragStartX = event.clientX;
});

timeline.addEventListener("pointermove", (event) => {
  if (dragStartX === undefined) return;
  const left = Math.min(dragStartX, event.clientX) - timeline.getBoundingClientRect().left;
  band.style.left = `${left}px`;
  band.style.width = `${Math.abs(event.clientX - dragStartX)}px`;
  timeline.append(band);
});

addEventListener("pointerup", (event) => {
  if (dragStartX === undefined) return;
  const left = Math.min(dragStartX, event.clientX);
  const right = Math.max(dragStartX, event.clientX);
  endDrag();
  if (right - left >= SHORTEST_DRAG_PIXELS) zoom({ from: shareAt(left), to: shareAt(right) });
});

addEventListener("pointercancel", endDrag);

timeline.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const move = KEY_MOVES[event.key];
  if (move) zoom(move);
});

on("click", "#analysis a", async (link, event) => {
  event.preventDefault();
  await go(link.getAttribute("href") || "");
  one("#analysis").scrollIntoView();
});

addEventListener("popstate", redraw);
