// Shows a search's results as it is typed.
import { morph, one } from "./dom.js";
import { getText } from "./hub.js";

/** @type {HTMLFormElement} */
const form = one("form[data-results]");
let latest = "";

form.oninput = async () => {
  const query = `?${new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]))}`;
  latest = query;
  const markup = await getText(form.dataset.results + query);
  if (query !== latest || markup === null) return;
  morph(one("#results"), markup);
  history.replaceState(null, "", query);
};
