// Requests to the hub. Each reads its whole answer here, because a request can still fail after its headers have come.

const GET_SECONDS = 8;
const POST_SECONDS = 120;
const UNAUTHORIZED = 401;

const header = document.querySelector("header");

/** Whom this page shows. Another tab may since have given the screen to someone else. */
export const personID = (header && header.dataset.person) || "";
export const personHeader = { "Paincave-Person": personID };
/** Whose ride this page shows, if it is a ride screen. */
export const riderID = (header && header.dataset.rider) || "";
const ownHeaders = { ...personHeader, "Paincave-Rider": riderID };

/** The hub answered, and said no. Any other error means that it could not be reached. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @template T
 * @param {string} path
 * @param {RequestInit} options
 * @param {number} seconds How long the request and the reading of its answer may take together.
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T>}
 */
async function request(path, options, seconds, read) {
  const controller = new AbortController();
  const deadline = setTimeout(() => controller.abort(), seconds * 1000);
  try {
    const response = await fetch(path, { ...options, signal: controller.signal });
    if (response.status === UNAUTHORIZED) location.assign("/pair");
    if (!response.ok) throw await refusalIn(response);
    return await read(response);
  } finally {
    clearTimeout(deadline);
  }
}

/** @param {Response} response */
async function refusalIn(response) {
  const isJSON = response.headers.get("Content-Type") === "application/json";
  if (!isJSON) return new Refusal(await response.text(), response.status);
  const answer = await response.json();
  return new Refusal(answer.error, response.status);
}

/**
 * Resolves to the hub's JSON. The caller must handle a failure.
 * @param {string} path
 * @param {BodyInit} [body]
 * @param {number} [seconds] How long to wait.
 * @returns {Promise<any>}
 */
export function post(path, body, seconds = POST_SECONDS) {
  const headers = { Accept: "application/json", ...ownHeaders };
  return request(path, { method: "POST", body, headers }, seconds, (response) => response.json());
}

/**
 * @template T
 * @param {string} path
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T | null>}
 */
function get(path, read) {
  return request(path, { headers: ownHeaders }, GET_SECONDS, read).catch(() => null);
}

/**
 * Null if the hub is away, refuses or breaks off.
 * @param {string} path
 */
export function getText(path) {
  return get(path, (response) => response.text());
}

/**
 * Null if the hub is away, refuses or breaks off.
 * @param {string} path
 * @returns {Promise<any>}
 */
export function getJSON(path) {
  return get(path, (response) => response.json());
}

/**
 * Null if the hub is away, refuses or breaks off.
 * @param {string} path
 */
export function getBytes(path) {
  return get(path, (response) => response.arrayBuffer());
}

/** @param {unknown} error */
export function explain(error) {
  if (error instanceof Refusal) return error.message;
  return "paincave cannot be reached. Check that it is running, and try again.";
}

/** @param {Uint8Array} bytes */
export function hexOf(bytes) {
  const pairs = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0"));
  return pairs.join("");
}

/** `crypto.randomUUID` needs HTTPS, which a home network does not have. */
export function randomID() {
  return hexOf(crypto.getRandomValues(new Uint8Array(12)));
}
