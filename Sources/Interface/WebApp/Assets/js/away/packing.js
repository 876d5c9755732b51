// Has the service worker keep a fresh copy of the strength pages. Only a screen that came over HTTPS gets one.
import { make, removeFirst } from "../dom.js";
import { hasNothingToSend, outbox } from "../outbox.js";

/** Those that open the app, or follow a change to a routine or a set. */
const PAGES_THAT_PACK = /^\/($|phone$|strength(?!\/workout$))/;

const worker = location.protocol === "https:" && "serviceWorker" in navigator ? navigator.serviceWorker : null;

/** Whether the kept pages open when the hub is out of reach. */
export function canWorkAway() {
  return worker !== null && worker.controller !== null;
}

/** The copy is made when the hub has all that was waiting. */
function packOnceDelivered() {
  if (!worker || !hasNothingToSend()) return;
  outbox.removeEventListener("change", packOnceDelivered);
  worker.ready.then(({ active }) => {
    if (active) active.postMessage("pack");
  });
}

export function packSoon() {
  outbox.addEventListener("change", packOnceDelivered);
  packOnceDelivered();
}

/**
 * So that nobody finds out in the park.
 * @param {MessageEvent<boolean>} event
 */
function sayIfReady({ data: isFresh }) {
  const main = document.querySelector("main");
  if (!main || location.pathname !== "/strength") return;
  removeFirst("[data-readiness]");
  const text = isFresh
    ? "This phone is ready to train away from home."
    : "This phone is not ready to train away from home. Reload this page to try again.";
  const note = make("p", "muted", text);
  note.dataset.readiness = "";
  main.append(note);
}

/** Otherwise a phone that is short of room may clear what waits. */
function askToKeepStorage() {
  if ("storage" in navigator && "persist" in navigator.storage) navigator.storage.persist();
}

if (worker && PAGES_THAT_PACK.test(location.pathname)) {
  // It fails where the certificate was waved through and not trusted. The pages then work as over HTTP.
  worker.register("/service-worker.js").then(askToKeepStorage, () => {});
  worker.onmessage = sayIfReady;
  packSoon();
}
