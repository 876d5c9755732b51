// Narrows a list of exercises to those whose words hold what is typed.
import { all, on } from "./dom.js";

/**
 * The same however it is spaced or capitalised, so that "pullup" finds "Pull-up".
 * @param {string} text
 */
function plain(text) {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** @param {HTMLInputElement} search */
export function narrow(search) {
  const list = search.parentElement ?? document.body;
  const singular = search.value.replace(/s\b/gi, "");
  const words = singular.split(" ").map(plain).filter(Boolean);
  for (const item of all("[data-narrowed]", list)) {
    const text = plain(item.textContent ?? "");
    item.hidden = !words.every((word) => text.includes(word));
  }
  for (const group of all("[data-group]", list)) {
    group.hidden = all("[data-narrowed]", group).every((item) => item.hidden);
    if (group instanceof HTMLDetailsElement) group.open = words.length > 0;
  }
  // What was looked for and not found is likely to be made next.
  const newName = list.querySelector(".new-exercise [name=name]");
  if (newName instanceof HTMLInputElement) newName.value = search.value;
}

on("input", "[data-narrows]", (search) => narrow(/** @type {HTMLInputElement} */ (search)));
