// Changes to a workout wait in this browser's storage until the hub has taken them. Any page sends them on, and the
// hub takes each only once however often it is sent.
import { toast } from "./dom.js";
import { post, Refusal, randomID } from "./hub.js";
import { remember } from "./known-workouts.js";

/** @typedef {{ key: string, person: string, change: string, fields: Record<string, string> }} QueuedChange */

const ANSWER_SECONDS = 5;
const RETRY_MS = 2000;
const UNPROCESSABLE = 422;

/** Fires "answer" after each delivery, also another tab's, and "away" when the hub gives none. */
export const outbox = new EventTarget();
let isSending = false;

/** @returns {QueuedChange[]} */
export function waiting() {
  return JSON.parse(localStorage.getItem("outbox") || "[]");
}

/** @param {QueuedChange[]} changes */
function store(changes) {
  localStorage.setItem("outbox", JSON.stringify(changes));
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
 * @param {QueuedChange} queued
 * @returns {Promise<boolean>} Whether it is settled, and need not be sent again.
 */
async function send(queued) {
  const path = `/api/strength/${queued.person}/${queued.change}`;
  try {
    remember(await post(path, new URLSearchParams(queued.fields), ANSWER_SECONDS));
    return true;
  } catch (error) {
    // Only a change that can never be taken is given up. A full disk or a lost pairing may pass.
    const isRejected = error instanceof Refusal && error.status === UNPROCESSABLE;
    if (isRejected) toast(error.message);
    return isRejected;
  }
}

async function deliver() {
  const [queued] = waiting();
  if (!queued || isSending) return;
  isSending = true;
  const isSettled = await send(queued);
  isSending = false;
  if (!isSettled) {
    outbox.dispatchEvent(new Event("away"));
    return;
  }
  store(waiting().filter((other) => other.key !== queued.key));
  outbox.dispatchEvent(new Event("answer"));
  deliver();
}

addEventListener("storage", (event) => {
  if (event.key === "outbox") outbox.dispatchEvent(new Event("answer"));
});
deliver();
setInterval(deliver, RETRY_MS);
