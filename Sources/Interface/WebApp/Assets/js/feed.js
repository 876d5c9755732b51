import { getJSON, randomID } from "./hub.js";

/**
 * @typedef {object} Snapshot
 * @property {string} state
 * @property {string | null} id
 * @property {string | null} last_activity_id
 * @property {number} elapsed_s
 * @property {number | null} left_s
 * @property {number | null} step_index
 * @property {number | null} step_left_s
 * @property {number | null} cadence_rpm
 * @property {number} scale_pct
 * @property {Record<string, string | null>} display
 * @property {string[]} flags
 */

/** The hub speaks at least once a second. */
const STALE_MS = 2000;

/**
 * Follows the ride through a lock, a Wi-Fi drop or a restart of the hub. Without a stream it polls.
 * @param {(snapshot: Snapshot) => void} show
 * @param {(isStale: boolean) => void} markStale
 */
export function followRide(show, markStale) {
  const browser = localStorage.getItem("browser") ?? randomID();
  localStorage.setItem("browser", browser);
  /** @type {EventSource | undefined} */
  let stream;
  // The wall clock, because `performance.now` can stand still while a phone is locked.
  let [heard, streamed, opened] = [Date.now(), 0, 0];
  let isPolling = false;

  /** @param {Snapshot} snapshot */
  function receive(snapshot) {
    heard = Date.now();
    markStale(false);
    show(snapshot);
  }

  function open() {
    stream?.close();
    opened = Date.now();
    stream = new EventSource(`/api/ride/events?browser=${browser}`);
    stream.onmessage = (event) => {
      streamed = Date.now();
      receive(JSON.parse(event.data));
    };
    stream.onerror = () => {
      if (streamed > opened) markStale(true);
      streamed = 0;
      stream?.close();
    };
  }

  async function watch() {
    const now = Date.now();
    if (now - heard > STALE_MS) markStale(true);
    if (now - streamed < 1500 || now - opened < 400) return;
    if (now - opened > 4000) open();
    if (isPolling) return;
    isPolling = true;
    const snapshot = await getJSON("/api/ride");
    isPolling = false;
    if (snapshot && Date.now() - streamed >= 1500) receive(snapshot);
  }

  open();
  setInterval(watch, 500);
  document.addEventListener("visibilitychange", watch);
  addEventListener("pagehide", () => stream?.close());
}
