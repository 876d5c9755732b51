// Fills the choice of a workout, and narrows it as a search is typed.
import { one } from "./dom.js";
import { getText } from "./hub.js";

const picker = one(".picker");
/** @type {HTMLInputElement} */
const search = one("[type=search]", picker);

async function fill() {
  const words = search.value;
  const markup = await getText(`${picker.dataset.choices}&q=${encodeURIComponent(words)}`);
  if (words === search.value && markup !== null) one(".choices", picker).innerHTML = markup;
}

search.oninput = fill;
// Enter would send the form, perhaps before the search has been answered.
search.onkeydown = (event) => event.key !== "Enter";
fill();
