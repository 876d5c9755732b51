// Shows a search's results as it is typed.
import { one } from "./dom.js";
import { fieldsOf } from "./form-fields.js";
import { getText } from "./hub.js";
import { morph } from "./morph.js";

/** @type {HTMLFormElement} */
const form = one("form[data-results]");
let latestQuery = "";

form.oninput = async () => {
  const query = `?${new URLSearchParams(fieldsOf(form))}`;
  latestQuery = query;
  const markup = await getText(form.dataset.results + query);
  if (markup === null || query !== latestQuery) return;
  morph(one("#results"), markup);
  history.replaceState(null, "", query);
};
