// Changes to a workout wait in this browser's storage until the hub has taken them. Any page sends them on, and the
// hub takes each only once however often it is sent.
import { toast } from "./dom.js";
import { post, Refusal, randomID } from "./hub.js";
import { remember } from "./known-workouts.js";

/**
 * @typedef {object} QueuedChange
 * @property {string} key
 * @property {string} person
 * @property {string} change
 * @property {Record<string, string>} fields
 * @property {string} [refusal] Why the hub did not take it last time.
 */

const ANSWER_SECONDS = 5;
const RETRY_MS = 2000;
const UNPROCESSABLE = 422;
/** These say nothing of the change: the screen is not paired, or the hub is closed, stopping, busy or full. */
const STATUSES_OF_HUB = [401, 403, 502, 503, 504, 507];

/** Fires "change" when what waits has changed, also in another tab, and when the hub goes or comes. */
export const outbox = new EventTarget();
/** The last try got no answer. A kept page begins so, so that no banner comes late and moves a button. */
export let isHubAway = location.pathname.startsWith("/away");
let isSending = false;

/** @returns {QueuedChange[]} */
export function waiting() {
  return JSON.parse(localStorage.getItem("outbox") || "[]");
}

/** @param {QueuedChange[]} changes */
function store(changes) {
  localStorage.setItem("outbox", JSON.stringify(changes));
}

function announce() {
  outbox.dispatchEvent(new Event("change"));
}

/**
 * The set or the workout that it is about. Changes with one subject must arrive in order, and others may pass them.
 * @param {QueuedChange} queued
 */
function subjectOf({ person, fields }) {
  return `${person} ${fields.id || fields.started}`;
}

/** Nothing waits but what the hub has refused, and what must follow that. */
export function hasNothingToSend() {
  const changes = waiting();
  const stuck = new Set(changes.filter((queued) => queued.refusal).map(subjectOf));
  return changes.every((queued) => stuck.has(subjectOf(queued)));
}

/**
 * @param {string} person
 * @param {string} change
 * @param {Record<string, string>} fields
 */
export function queue(person, change, fields) {
  const queued = { key: randomID(), person, change, fields };
  store([...waiting(), queued]);
  deliver();
}

/**
 * Gives up a change, and those that wait behind it. Returns a function that brings them back.
 * @param {QueuedChange} refused
 */
export function discard(refused) {
  const discarded = waiting().filter((queued) => subjectOf(queued) === subjectOf(refused));
  store(waiting().filter((queued) => subjectOf(queued) !== subjectOf(refused)));
  announce();
  return () => {
    store([...discarded, ...waiting()]);
    announce();
  };
}

/** @param {QueuedChange} settled */
function remove(settled) {
  store(waiting().filter((queued) => queued.key !== settled.key));
}

/**
 * A change that can never be taken is given up, unless it is a set: only its owner may give that up.
 * @param {QueuedChange} refused
 * @param {Refusal} refusal
 */
function handleRefusal(refused, { status, message }) {
  if (status === UNPROCESSABLE && refused.change !== "log") {
    toast(message);
    remove(refused);
    return;
  }
  store(waiting().map((queued) => (queued.key === refused.key ? { ...queued, refusal: message } : queued)));
}

/**
 * @param {QueuedChange} queued
 * @returns {Promise<boolean>} Whether the hub answered.
 */
async function send(queued) {
  const path = `/api/strength/${queued.person}/${queued.change}`;
  try {
    remember(await post(path, new URLSearchParams(queued.fields), ANSWER_SECONDS));
    remove(queued);
    return true;
  } catch (error) {
    if (!(error instanceof Refusal) || STATUSES_OF_HUB.includes(error.status)) return false;
    handleRefusal(queued, error);
    return true;
  }
}

/** Goes once through all that waits. */
async function deliver() {
  if (isSending) return;
  isSending = true;
  const stuck = new Set();
  const next = () => waiting().find((queued) => !stuck.has(subjectOf(queued)));
  for (let queued = next(); queued; queued = next()) {
    const { key } = queued;
    isHubAway = !(await send(queued));
    if (waiting().some((other) => other.key === key)) stuck.add(subjectOf(queued));
    announce();
    if (isHubAway) break;
  }
  isSending = false;
}

addEventListener("storage", (event) => {
  if (event.key === "outbox") announce();
});
deliver();
setInterval(deliver, RETRY_MS);
