// Shows a search's results as it is typed.
import { morph, one } from "./dom.js";
import { get } from "./hub.js";

/** @type {HTMLFormElement} */
const form = one("form[data-results]");
let latest = "";

form.oninput = async () => {
  const query = `?${new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]))}`;
  latest = query;
  const markup = await (await get(form.dataset.results + query))?.text();
  if (query !== latest || markup === undefined) return;
  morph(one("#results"), markup);
  history.replaceState(null, "", query);
};
