// Fills the choice of a workout, and narrows it as a search is typed.
import { one } from "./dom.js";
import { getText } from "./hub.js";

const picker = one(".picker");
/** @type {HTMLInputElement} */
const search = one("[type=search]", picker);

async function fill() {
  const words = search.value;
  const markup = await getText(`${picker.dataset.choices}&q=${encodeURIComponent(words)}`);
  if (markup === null || words !== search.value) return;
  one(".choices", picker).innerHTML = markup;
}

search.oninput = fill;
search.onkeydown = (event) => {
  // Enter would send the form, perhaps before the search has been answered.
  if (event.key === "Enter") event.preventDefault();
};
fill();
