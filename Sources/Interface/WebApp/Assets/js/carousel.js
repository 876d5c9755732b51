// Panels that swipe, with dots that show the place and can be tapped.
import { all, one } from "./dom.js";
import { showFigure } from "./figure.js";
import { clamp } from "./numbers.js";

const carousel = one(".carousel");
const panels = all(":scope > section", carousel);
export const dots = all(".dots button");
const arrows = all("[data-by]");
let current = -1;

/**
 * @param {number} index
 * @param {ScrollBehavior} behavior
 */
function goTo(index, behavior = "smooth") {
  carousel.scrollTo({ left: index * carousel.clientWidth, behavior });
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
  showFigure(one(".stage", panels[current]));
}

for (const [index, dot] of dots.entries()) dot.onclick = () => goTo(index);
for (const arrow of arrows) arrow.onclick = () => goTo(destinationOf(arrow));
carousel.onscroll = settle;
addEventListener("keydown", (event) => {
  if (event.target instanceof HTMLInputElement) return;
  if (event.key === "ArrowLeft") goTo(current - 1);
  if (event.key === "ArrowRight") goTo(current + 1);
});

goTo(Number(carousel.dataset.start), "instant");
settle();
