/** Whom this page shows. Another tab may since have given the screen to someone else. */
export const person = { "Paincave-Person": document.querySelector("header")?.dataset.person ?? "" };

/** The hub answered, and said no. Any other error means that it could not be reached. */
export class Refusal extends Error {
  status = 400;
}

/**
 * @param {string} path
 * @param {BodyInit} [body]
 * @param {number} [seconds] How long to wait.
 * @returns {Promise<any>}
 */
export async function post(path, body, seconds = 120) {
  const headers = { Accept: "application/json", ...person };
  const response = await fetch(path, { method: "POST", body, headers, signal: AbortSignal.timeout(seconds * 1000) });
  const isJSON = response.headers.get("Content-Type") === "application/json";
  if (response.status === 401) location.assign("/pair");
  if (response.ok) return response.json();
  const refusal = new Refusal(isJSON ? (await response.json()).error : await response.text());
  throw Object.assign(refusal, { status: response.status });
}

/**
 * @param {string} path
 * @returns {Promise<Response | null>} Null if the hub is away or refuses.
 */
export async function get(path) {
  const response = await fetch(path, { headers: person, signal: AbortSignal.timeout(8000) }).catch(() => null);
  if (response?.status === 401) location.assign("/pair");
  return response?.ok ? response : null;
}

/** @param {unknown} error */
export function explain(error) {
  return error instanceof Refusal
    ? error.message
    : "paincave cannot be reached. Check that it is running, and try again.";
}

/** `crypto.randomUUID` needs HTTPS, which a home network does not have. */
export function randomID() {
  return [...crypto.getRandomValues(new Uint8Array(12))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
