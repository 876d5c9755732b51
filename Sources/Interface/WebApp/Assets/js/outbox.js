// Changes to a workout wait in this browser's storage until the hub has taken them. Any page sends them on, and the
// hub takes each only once however often it is sent.
import { toast } from "./dom.js";
import { post, Refusal, randomID } from "./hub.js";

/** @typedef {{ key: string, person: number, change: string, fields: Record<string, string> }} Letter */

/** Fires "answer" with the hub's state after each delivery, and "away" when there is none. */
export const outbox = new EventTarget();
let isSending = false;

/** @returns {Letter[]} */
export function waiting() {
  return JSON.parse(localStorage.getItem("outbox") ?? "[]");
}

/**
 * @param {number} person
 * @param {string} change
 * @param {Record<string, string>} fields
 */
export function queue(person, change, fields) {
  localStorage.setItem("outbox", JSON.stringify([...waiting(), { key: randomID(), person, change, fields }]));
  deliver();
}

async function deliver() {
  const [letter] = waiting();
  if (!letter || isSending) return;
  isSending = true;
  const path = `/api/strength/${letter.person}/${letter.change}`;
  const answer = await post(path, new URLSearchParams(letter.fields), 5).catch((error) => error);
  isSending = false;
  // Only a letter that can never be taken is given up. A full disk or a lost pairing may pass.
  const isHopeless = answer instanceof Refusal && answer.status === 422;
  if (answer instanceof Error && !isHopeless) return outbox.dispatchEvent(new Event("away"));
  localStorage.setItem("outbox", JSON.stringify(waiting().filter(({ key }) => key !== letter.key)));
  if (isHopeless) toast(answer.message);
  outbox.dispatchEvent(new CustomEvent("answer", { detail: isHopeless ? null : answer }));
  deliver();
}

deliver();
setInterval(deliver, 2000);
