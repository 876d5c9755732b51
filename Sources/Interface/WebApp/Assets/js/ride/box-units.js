// The ride screen sizes its type by the box that it stands in. Where CSS has no units for that, they are measured here.
import { all } from "../dom.js";

/** @param {ResizeObserverEntry[]} entries */
function setUnits(entries) {
  for (const { target, contentRect } of entries) {
    const { style } = /** @type {HTMLElement} */ (target);
    style.setProperty("--cqw", `${contentRect.width / 100}px`);
    style.setProperty("--cqh", `${contentRect.height / 100}px`);
  }
}

if (!CSS.supports("height", "1cqh")) {
  const observer = new ResizeObserver(setUnits);
  for (const box of all(".hero, .step, .figures")) observer.observe(box);
}
