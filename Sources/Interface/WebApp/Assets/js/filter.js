// Shows a search's results as it is typed.
import { one } from "./dom.js";
import { changesIn, fieldsOf } from "./form-fields.js";
import { getText } from "./hub.js";
import { morph } from "./morph.js";

/** @type {HTMLFormElement} */
const form = one("form[data-results]");
let latestQuery = "";

async function showResults() {
  const query = `?${new URLSearchParams(fieldsOf(form))}`;
  latestQuery = query;
  const markup = await getText(form.dataset.results + query);
  if (markup === null || query !== latestQuery) return;
  morph(one("#results"), markup);
  history.replaceState(null, "", query);
}

form.oninput = showResults;
// An older browser shows the form, and takes typing, before this script has come.
if (changesIn(form).length > 0) showResults();
