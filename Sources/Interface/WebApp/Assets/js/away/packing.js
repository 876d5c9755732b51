// Has the service worker keep a fresh copy of the strength pages. Only a screen that came over HTTPS gets one.
import { isDelivered, outbox } from "../outbox.js";

/** Those that open the app, or follow a change to a routine or a set. */
const PAGES_THAT_PACK = /^\/($|phone$|strength(?!\/workout$))/;

const worker = location.protocol === "https:" && "serviceWorker" in navigator ? navigator.serviceWorker : null;

/** Whether the kept pages open when the hub is out of reach. */
export function canWorkAway() {
  return worker !== null && worker.controller !== null;
}

/** The copy is made when the hub has all that was waiting. */
function packOnceDelivered() {
  if (!worker || !isDelivered()) return;
  outbox.removeEventListener("change", packOnceDelivered);
  worker.ready.then(({ active }) => {
    if (active) active.postMessage("pack");
  });
}

/** Otherwise a phone that is short of room may clear what waits. */
function askToKeepStorage() {
  if ("storage" in navigator && "persist" in navigator.storage) navigator.storage.persist();
}

if (worker && PAGES_THAT_PACK.test(location.pathname)) {
  // It fails where the certificate was waved through and not trusted. The pages then work as over HTTP.
  worker.register("/service-worker.js").then(askToKeepStorage, () => {});
  outbox.addEventListener("change", packOnceDelivered);
  packOnceDelivered();
}
