// Keeps a copy of the strength pages and their files, and shows it while the hub is out of reach.

/**
 * The parts of a worker that are used here. TypeScript's own types for one cannot stand beside a page's.
 * @typedef {Event & { waitUntil(work: Promise<unknown>): void }} LastingEvent
 * @typedef {Event & { request: Request, clientId: string, respondWith(answer: Promise<Response>): void }} FetchEvent
 * @typedef {object} WorkerScope
 * @property {() => void} skipWaiting
 * @property {{ claim(): Promise<void>, get(id: string): Promise<{ url: string } | undefined> }} clients
 * @property {(type: string, listener: (event: any) => void) => void} addEventListener
 */

/** @type {WorkerScope} */
const worker = /** @type {any} */ (self);

const WEEK = "/away";
const SHEET = "/away/workout";
/** What stands in for a page. Any other gets the week's word that it needs the hub. */
const STAND_INS = new Map([
  ["/", WEEK],
  ["/strength", WEEK],
  ["/strength/workout", SHEET],
]);
/** On a foreign network a request may hang, where with none it fails at once. */
const PATIENCE_MS = 4000;
/** The sections, and strength's pages. Another address may be a download, which takes long. */
const QUICK_PAGES = /^\/(\w*|strength\/[\w/-]*)$/;
/** A proxy's word that the hub is not behind it. */
const BAD_GATEWAY = 502;

/** One at a time, so that an older copy never lands on a newer one. */
let refreshing = Promise.resolve();

/** The old copy goes only when the new one is whole. What a broken try has fetched serves the next. */
async function refreshCopy() {
  const list = await fetch("/api/away");
  /** @type {{ edition: string, pages: string[], files: string[] }} */
  const { edition, pages, files } = await list.json();
  const cache = await caches.open(edition);
  const kept = (await cache.keys()).map((request) => pathOf(request.url));
  const missing = files.filter((path) => !kept.includes(path));
  await Promise.all(missing.map((path) => cache.add(new Request(path, { cache: "no-cache" }))));
  await cache.addAll(pages);

  const older = (await caches.keys()).filter((name) => name !== edition);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {string} url */
function pathOf(url) {
  return url ? new URL(url).pathname : "";
}

/** @param {string} url */
function isKeptPage(url) {
  return [WEEK, SHEET].includes(pathOf(url));
}

/** @param {Request} request */
async function keptOrFetched(request) {
  return (await caches.match(pathOf(request.url))) ?? fetch(request);
}

/**
 * @param {Request} request
 * @returns {Promise<Response | undefined>} Nothing if the hub is out of reach.
 */
async function ask(request) {
  const response = await fetch(request).catch(() => undefined);
  return response?.status === BAD_GATEWAY ? undefined : response;
}

/**
 * @param {Request} request
 * @returns {Promise<Response | undefined>}
 */
function askImpatiently(request) {
  const noAnswer = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return Promise.race([ask(request), noAnswer]);
}

/** @param {Request} request */
async function openPage(request) {
  if (isKeptPage(request.url)) return keptOrFetched(request);
  if (!(await caches.match(WEEK))) return fetch(request);

  const { pathname, search } = new URL(request.url);
  // The week leaves only once it has found the hub.
  const isPatient = !QUICK_PAGES.test(pathname) || pathOf(request.referrer) === WEEK;
  const response = await (isPatient ? ask(request) : askImpatiently(request));
  const standIn = STAND_INS.get(pathname) ?? `${WEEK}?wanted=${encodeURIComponent(pathname + search)}`;
  return response ?? Response.redirect(standIn);
}

/**
 * A kept page gets the files that were kept with it, also after an upgrade.
 * @param {FetchEvent} event
 */
async function loadFile({ request, clientId }) {
  const page = await worker.clients.get(clientId);
  if (page && isKeptPage(page.url)) return keptOrFetched(request);
  return (await ask(request)) ?? keptOrFetched(request);
}

/** @param {FetchEvent} event */
function answer(event) {
  const { method, mode, url } = event.request;
  if (method !== "GET") return;
  if (mode === "navigate") event.respondWith(openPage(event.request));
  else if (/^\/assets\/|^\/strength\/.*\.(svg|glb)$/.test(pathOf(url))) event.respondWith(loadFile(event));
}

/** Resolves to whether the copy is fresh. A change of network breaks off every request, so it tries twice. */
async function refreshWithRetry() {
  try {
    await refreshCopy().catch(refreshCopy);
    return true;
  } catch {
    return false;
  }
}

/** @param {LastingEvent & { source: { postMessage(isFresh: boolean): void } }} event */
function refreshForPage(event) {
  refreshing = refreshing.then(refreshWithRetry).then((isFresh) => event.source.postMessage(isFresh));
  event.waitUntil(refreshing);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", answer);
worker.addEventListener("message", refreshForPage);
