// Panels that swipe, with dots that show the place and can be tapped.
import { all, one } from "./dom.js";
import { showFigure } from "./figure.js";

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

function settle() {
  const index = Math.max(0, Math.min(panels.length - 1, Math.round(carousel.scrollLeft / carousel.clientWidth)));
  if (index === current) return;
  current = index;
  for (const [other, panel] of panels.entries()) {
    // What is out of sight is out of the keyboard's way too.
    for (const child of all(":scope > *", panel)) child.inert = other !== index;
    dots[other].ariaCurrent = String(other === index);
  }
  for (const arrow of arrows) arrow.ariaDisabled = String(!panels[index + Number(arrow.dataset.by)]);
  showFigure(one(".stage", panels[index]));
}

for (const [index, dot] of dots.entries()) dot.onclick = () => goTo(index);
for (const arrow of arrows) arrow.onclick = () => goTo(current + Number(arrow.dataset.by));
carousel.onscroll = settle;
addEventListener("keydown", ({ key, target }) => {
  if (!(target instanceof HTMLInputElement) && ["ArrowLeft", "ArrowRight"].includes(key))
    goTo(current + (key === "ArrowLeft" ? -1 : 1));
});
goTo(Number(carousel.dataset.start), "instant");
settle();
