// The choices at the coming junction, for fingers. The arrow keys are buttons of the ride screen.
import { make, one } from "../dom.js";

/** @typedef {import("../feed.js").Choice} Choice */

const bar = one("#turns");
const ways = one(".ways");
let shownLegs = "";

/** @param {Choice[]} choices */
export function showTurns(choices) {
  const legs = choices.map((choice) => choice.leg).join();
  if (legs !== shownLegs) {
    bar.textContent = "";
    bar.append(...choices.map(buttonFor));
    shownLegs = legs;
  }
  ways.classList.toggle(
    "starred",
    choices.some((choice) => choice.is_advised),
  );
  for (const [index, choice] of choices.entries()) {
    const button = bar.children[index];
    button.setAttribute("aria-pressed", String(choice.is_chosen));
    button.classList.toggle("advised", choice.is_advised);
  }
}

/** @param {Choice} choice */
function buttonFor({ leg, degrees, turn, name }) {
  const arrow = make("b", "", "↑");
  arrow.style.transform = `rotate(${-degrees}deg)`;
  const button = make("button", "button", arrow, make("span", "", name));
  button.dataset.command = `turn?leg=${leg}`;
  button.setAttribute("aria-label", `${turn}: ${name}`);
  return button;
}
