// Shows the small figures that were chosen on this screen, in their order.
import { all, one } from "../dom.js";

const { classList, dataset } = one("#ride");
const storageKey = `fields-${dataset.sport}-${classList.contains("road") ? "road" : "plain"}`;
/** @type {HTMLSelectElement[]} */
const pickers = all("#fields select");
const figures = all(".figures [data-field]");
let chosen = pickers.map((picker) => picker.value);

function show() {
  for (const figure of figures) {
    const place = chosen.indexOf(figure.dataset.field || "");
    figure.hidden = place < 0;
    figure.style.order = String(place);
  }
  for (const [place, picker] of pickers.entries()) picker.value = chosen[place];
}

/**
 * A figure that is shown already changes places with the one that it replaces.
 * @param {number} place
 * @param {string} field
 */
function choose(place, field) {
  const replaced = chosen[place];
  chosen = chosen.map((shown) => (shown === field ? replaced : shown));
  chosen[place] = field;
  localStorage.setItem(storageKey, chosen.join());
  show();
}

for (const [place, picker] of pickers.entries()) picker.onchange = () => choose(place, picker.value);

const kept = localStorage.getItem(storageKey);
// The strip has room for its own three alone.
if (kept && !classList.contains("strip")) {
  chosen = kept.split(",");
  show();
}
