// The choices at the coming junction, for fingers. The arrow keys are buttons of the ride screen.
import { make, one } from "../dom.js";

/** @typedef {{ leg: number, degrees: number, turn: string, name: string, is_chosen: boolean, is_advised: boolean }} Choice */

const bar = one("#turns");
let shownLegs = "";

/** @param {Choice[]} choices */
export function showTurns(choices) {
  const legs = choices.map(({ leg }) => leg).join();
  if (legs !== shownLegs) bar.replaceChildren(...choices.map(button));
  shownLegs = legs;
  for (const [index, { is_chosen, is_advised }] of choices.entries()) {
    bar.children[index].ariaPressed = String(is_chosen);
    bar.children[index].classList.toggle("advised", is_advised);
  }
}

/** @param {Choice} choice */
function button({ leg, degrees, turn, name }) {
  const arrow = make("b", "", "↑");
  arrow.style.rotate = `${-degrees}deg`;
  const element = make("button", "button", arrow, make("span", "", name));
  element.dataset.command = `turn?leg=${leg}`;
  element.ariaLabel = `${turn}: ${name}`;
  return element;
}
