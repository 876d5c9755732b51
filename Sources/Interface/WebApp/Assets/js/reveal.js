// A field with `data-reveals` shows the element of that id for as long as its value is changed.
import { on, one } from "./dom.js";

on("input", "input[data-reveals]", (element) => {
  const input = /** @type {HTMLInputElement} */ (element);
  one(`#${input.dataset.reveals}`).hidden = input.value === input.defaultValue;
});
