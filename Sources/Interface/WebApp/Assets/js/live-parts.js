// Parts of a page that load late, or keep themselves fresh.
import { all } from "./dom.js";
import { getJSON, getText } from "./hub.js";
import { morph } from "./morph.js";

const FIRST_REFRESH_MS = 500;
const REFRESH_MS = 1000;
const DAY_CHECK_MS = 30_000;

/** Pictures that take a while to draw come one by one, after the page. */
async function loadLazyParts() {
  for (const part of all("[data-lazy]")) {
    const markup = await getText(part.dataset.lazy || "");
    morph(part, markup || "");
  }
}

async function refreshLiveParts() {
  for (const part of all("[data-live]")) {
    if (document.hidden || part.closest("dialog:not([open])")) continue;
    const markup = await getText(part.dataset.live || "");
    if (markup !== null) morph(part, markup);
  }
  setTimeout(refreshLiveParts, REFRESH_MS);
}

const loadedOn = new Date().toDateString();

/** For a page about today that was left open overnight. */
async function reloadOnNewDay() {
  if (new Date().toDateString() === loadedOn) return;
  const isHubThere = (await getJSON("/api/ride")) !== null;
  if (isHubThere) location.reload();
}

loadLazyParts();
if (document.querySelector("[data-live]")) setTimeout(refreshLiveParts, FIRST_REFRESH_MS);
if (document.querySelector("[data-daily]")) {
  setInterval(reloadOnNewDay, DAY_CHECK_MS);
  document.addEventListener("visibilitychange", reloadOnNewDay);
}
