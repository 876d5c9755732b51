// Changes to a workout wait in this browser's storage until the hub has taken them. Any page sends them on, and the
// hub takes each only once however often it is sent.
import { toast } from "./dom.js";
import { post, Refusal, randomID } from "./hub.js";

/** @typedef {{ key: string, person: number, change: string, fields: Record<string, string> }} Letter */

const ANSWER_SECONDS = 5;
const RETRY_MS = 2000;
const UNPROCESSABLE = 422;

/** Fires "answer" with the hub's state after each delivery, and "away" when there is none. */
export const outbox = new EventTarget();
let isSending = false;

/** @returns {Letter[]} */
export function waiting() {
  return JSON.parse(localStorage.getItem("outbox") || "[]");
}

/** @param {Letter[]} letters */
function store(letters) {
  localStorage.setItem("outbox", JSON.stringify(letters));
}

/**
 * @param {number} person
 * @param {string} change
 * @param {Record<string, string>} fields
 */
export function queue(person, change, fields) {
  const letter = { key: randomID(), person, change, fields };
  store([...waiting(), letter]);
  deliver();
}

/**
 * @param {Letter} letter
 * @returns {Promise<{ isSettled: boolean, state: unknown }>} A settled letter is not sent again.
 */
async function send(letter) {
  const path = `/api/strength/${letter.person}/${letter.change}`;
  try {
    const state = await post(path, new URLSearchParams(letter.fields), ANSWER_SECONDS);
    return { isSettled: true, state };
  } catch (error) {
    // Only a letter that can never be taken is given up. A full disk or a lost pairing may pass.
    const isHopeless = error instanceof Refusal && error.status === UNPROCESSABLE;
    if (isHopeless) toast(error.message);
    return { isSettled: isHopeless, state: null };
  }
}

async function deliver() {
  const [letter] = waiting();
  if (!letter || isSending) return;
  isSending = true;
  const { isSettled, state } = await send(letter);
  isSending = false;
  if (!isSettled) {
    outbox.dispatchEvent(new Event("away"));
    return;
  }
  store(waiting().filter((other) => other.key !== letter.key));
  outbox.dispatchEvent(new CustomEvent("answer", { detail: state }));
  deliver();
}

deliver();
setInterval(deliver, RETRY_MS);
