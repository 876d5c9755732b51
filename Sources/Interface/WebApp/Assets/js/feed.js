// The ride's snapshots, from a stream or else by polling.
import { getJSON, randomID, riderID } from "./hub.js";

/**
 * @typedef {object} Snapshot
 * @property {string} state
 * @property {string | null} id
 * @property {number} rider
 * @property {number} ride_count
 * @property {string} sport
 * @property {string | null} last_activity_id
 * @property {number} elapsed_s
 * @property {number | null} left_s
 * @property {number | null} step_index
 * @property {number | null} step_left_s
 * @property {number | null} power_w
 * @property {number | null} cadence_rpm
 * @property {number} scale_pct
 * @property {Road | null} road
 * @property {Record<string, string | null>} display
 * @property {string[]} flags
 */

/**
 * @typedef {object} Road
 * @property {number} metres
 * @property {number} speed_m_per_s
 * @property {number} lap_m Of this go at a route.
 * @property {boolean} is_standing
 * @property {boolean} is_at_finish
 * @property {number | null} ghost_m Along the route.
 * @property {Trail | null} trail
 * @property {Company | null} company
 * @property {FellowRider[]} riders
 * @property {Choice[]} [choices]
 * @property {string} [overlay] Changes whenever the marks on the streets do.
 */

/** @typedef {[metres: number, x: number, y: number, z: number][]} Trail The road round a rider, evenly spaced. */

/**
 * @typedef {object} Company Robots, who ride on the rider's own trail.
 * @property {string} label
 * @property {number} metres Their leader's.
 * @property {number} speed_m_per_s
 * @property {[metresBehindLeader: number, metresRight: number][]} slots
 */

/**
 * @typedef {object} FellowRider Someone of the house on the same course.
 * @property {number} rider
 * @property {string} name
 * @property {number} metres
 * @property {number} speed_m_per_s
 * @property {Trail | null} trail Null when they are out of sight.
 */

/**
 * @typedef {object} Choice A way on at the coming junction.
 * @property {number} leg
 * @property {number} degrees To the left.
 * @property {string} turn
 * @property {string} name
 * @property {boolean} is_chosen
 * @property {boolean} is_advised
 */

/** The hub speaks at least once a second. */
const STALE_MS = 2000;
/** A stream that has been silent for this long is helped out by polling. */
const SILENCE_MS = 1500;
/** The time that a new stream has to bring its first snapshot. */
const OPENING_MS = 400;
const REOPEN_MS = 4000;
const WATCH_MS = 500;

/** Lets the hub tell the tabs of one browser, which share a few connections, from other screens. */
function browserID() {
  const id = localStorage.getItem("browser") || randomID();
  localStorage.setItem("browser", id);
  return id;
}

/**
 * Follows this page's ride.
 * @param {(snapshot: Snapshot) => void} show
 * @param {(isStale: boolean) => void} markStale
 */
export function followRide(show, markStale) {
  follow("/api/ride", show, markStale);
}

/**
 * Follows the list of all rides.
 * @param {(snapshots: Snapshot[]) => void} show
 * @param {(isStale: boolean) => void} markStale
 */
export function followEveryone(show, markStale) {
  follow("/api/rides", show, markStale);
}

/**
 * Goes on through a lock, a Wi-Fi drop or a restart of the hub.
 * @template News
 * @param {string} path
 * @param {(news: News) => void} show
 * @param {(isStale: boolean) => void} markStale
 */
function follow(path, show, markStale) {
  const address = `${path}/events?browser=${browserID()}&rider=${riderID}`;
  // These go by the wall clock, because `performance.now` can stand still while a phone is locked.
  let heardAt = Date.now();
  let streamedAt = 0;
  let openedAt = 0;
  let isPolling = false;
  let stream = openStream();

  /** @param {News} news */
  function receive(news) {
    heardAt = Date.now();
    markStale(false);
    show(news);
  }

  function openStream() {
    openedAt = Date.now();
    const source = new EventSource(address);
    source.onmessage = (event) => {
      streamedAt = Date.now();
      receive(JSON.parse(event.data));
    };
    source.onerror = () => {
      const wasWorking = streamedAt > openedAt;
      if (wasWorking) markStale(true);
      streamedAt = 0;
      source.close();
    };
    return source;
  }

  function isStreaming() {
    return Date.now() - streamedAt < SILENCE_MS;
  }

  async function poll() {
    if (isPolling) return;
    isPolling = true;
    const news = await getJSON(path);
    isPolling = false;
    if (news && !isStreaming()) receive(news);
  }

  function watch() {
    const now = Date.now();
    if (now - heardAt > STALE_MS) markStale(true);
    if (isStreaming() || now - openedAt < OPENING_MS) return;
    if (now - openedAt > REOPEN_MS) {
      stream.close();
      stream = openStream();
    }
    poll();
  }

  setInterval(watch, WATCH_MS);
  document.addEventListener("visibilitychange", watch);
  addEventListener("pagehide", () => stream.close());
}
