// Panels that swipe, with dots that show the place and can be tapped. The carousel fires "turn" at each new panel.
import { all, make, one } from "./dom.js";
import { showFigure } from "./figure.js";
import { clamp } from "./numbers.js";

export const carousel = one(".carousel");
/** @type {HTMLElement[]} */
export let dots = [];
/** @type {HTMLElement[]} */
let panels = [];
const arrows = all("[data-by]");
let current = 0;

export function currentIndex() {
  return current;
}

/**
 * At once, so that a tap which follows acts on the new panel.
 * @param {number} index
 */
export function goTo(index) {
  carousel.scrollLeft = index * carousel.clientWidth;
  settle();
}

/**
 * In place of those that are there. The one in view stays in view, if it is among them.
 * @param {HTMLElement[]} wanted
 */
export function setPanels(wanted) {
  const kept = wanted.indexOf(panels[current]);
  panels = wanted;
  dots = panels.map(makeDot);
  carousel.replaceChildren(...panels);
  one(".dots").replaceChildren(...dots);
  current = kept >= 0 ? kept : clamp(current, 0, panels.length - 1);
  goTo(current);
  showCurrent();
}

/**
 * @param {HTMLElement} panel
 * @param {number} index
 */
function makeDot(panel, index) {
  const dot = make("button", "");
  dot.setAttribute("aria-label", panel.getAttribute("aria-label") ?? "");
  dot.onclick = () => goTo(index);
  return dot;
}

/** @param {HTMLElement} arrow */
function destinationOf(arrow) {
  return current + Number(arrow.dataset.by);
}

/** Makes the panel that is most in view the current one. */
function settle() {
  const nearest = Math.round(carousel.scrollLeft / carousel.clientWidth);
  const inView = clamp(nearest, 0, panels.length - 1);
  if (inView === current) return;
  current = inView;
  showCurrent();
}

function showCurrent() {
  for (const [index, panel] of panels.entries()) {
    const isCurrent = index === current;
    // What is out of sight is out of the keyboard's way too.
    for (const child of all(":scope > *", panel)) child.toggleAttribute("inert", !isCurrent);
    dots[index].setAttribute("aria-current", String(isCurrent));
  }
  for (const arrow of arrows) {
    const isAtEnd = !panels[destinationOf(arrow)];
    arrow.setAttribute("aria-disabled", String(isAtEnd));
  }
  for (const stage of all(".stage", panels[current])) showFigure(stage);
  carousel.dispatchEvent(new Event("turn"));
}

for (const arrow of arrows) arrow.onclick = () => goTo(destinationOf(arrow));
carousel.onscroll = settle;
addEventListener("keydown", (event) => {
  if (event.target instanceof Element && event.target.closest("input, dialog")) return;
  if (event.key === "ArrowLeft") goTo(current - 1);
  if (event.key === "ArrowRight") goTo(current + 1);
});

// A page may come with its panels, or give them later.
if (carousel.children.length > 0) {
  current = Number(carousel.dataset.start);
  setPanels(all(":scope > section", carousel));
}
