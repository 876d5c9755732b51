// Choosing a routine loads the grid anew, and takes along the day that has been chosen.
import { on, one } from "./dom.js";

on("click", "a[href*='routine=']", (link) => {
  /** @type {HTMLInputElement} */
  const day = one("[name=day]");
  const address = new URL(/** @type {HTMLAnchorElement} */ (link).href);
  address.searchParams.set("day", day.value);
  link.setAttribute("href", address.href);
  // It is not lost, so leaving need not ask about it.
  day.defaultValue = day.value;
});
