// A TV's remote has only arrows and OK. The arrows move the focus to the nearest control that way.
import { all } from "./dom.js";

/** @typedef {{ x: number, y: number }} Direction */

/** @type {Record<string, Direction | undefined>} */
const DIRECTIONS = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};
const CONTROLS = "a[href], button, input, select, textarea, summary";
/** What lies straight ahead is taken before what is nearer, but off to the side. */
const SIDEWAYS_COST = 3;
const FOCUS_CHECK_MS = 250;

const isTV = /TV|Web0S|BRAVIA|\bAFT/.test(navigator.userAgent);
/** @type {DOMRect | undefined} Where the focus was, in case its control goes, as Pause does for Resume. */
let lastPlace;

/** A TV that does not say so shows itself by an OK with nothing chosen, which means nothing on a keyboard. */
function isRemoteInUse() {
  return isTV || sessionStorage.getItem("remote") !== null;
}

/**
 * The box of a choice is hidden, and its label shows.
 * @param {Element} control
 */
function placeOf(control) {
  return (control.closest("label") || control).getBoundingClientRect();
}

/** @param {Element} control */
function canBeChosen(control) {
  const isFoldedAway = control.closest("details:not([open]) > :not(summary)") !== null;
  const isShown = control.getClientRects().length > 0 && getComputedStyle(control).visibility === "visible";
  return isShown && !isFoldedAway && !control.matches(":disabled") && !control.closest("[inert], [aria-hidden=true]");
}

function controls() {
  const dialog = all("dialog[open]").pop();
  return all(CONTROLS, dialog || document).filter(canBeChosen);
}

function chosen() {
  const focused = document.activeElement;
  return focused && focused !== document.body && canBeChosen(focused) ? focused : null;
}

/**
 * Infinite for a place that does not lie that way.
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {Direction} direction
 */
function distance(from, to, { x, y }) {
  const gapAcross = Math.max(0, to.left - from.right, from.left - to.right);
  const gapDown = Math.max(0, to.top - from.bottom, from.top - to.bottom);
  const nearEdges = x * (to.left - from.left) + y * (to.top - from.top);
  const farEdges = x * (to.right - from.right) + y * (to.bottom - from.bottom);
  const [ahead, aside] = x === 0 ? [gapDown, gapAcross] : [gapAcross, gapDown];
  // Left and right stay near their row, or from Pause they would lead to Back.
  const isBeside = x === 0 ? ahead === 0 && aside > 0 : aside > ahead / SIDEWAYS_COST;
  return nearEdges > 0 && farEdges > 0 && !isBeside ? ahead + SIDEWAYS_COST * aside : Number.POSITIVE_INFINITY;
}

/**
 * @param {(place: DOMRect) => number} distanceTo
 * @returns {HTMLElement | undefined}
 */
function nearest(distanceTo) {
  const candidates = controls();
  const distances = candidates.map((control) => distanceTo(placeOf(control)));
  const least = Math.min(...distances);
  return Number.isFinite(least) ? candidates[distances.indexOf(least)] : undefined;
}

/** The one that was chosen when this page was last shown, or else its main button, or the first thing that it lists. */
function firstChoice() {
  const shown = controls();
  const [address, index] = JSON.parse(sessionStorage.getItem("last-choice") || "[]");
  const own = shown.filter((control) => !control.closest("header.top, .heading"));
  const main =
    own.find((control) => control.matches(".tiles a")) || shown.find((control) => control.matches(".primary"));
  return (address === location.href && shown[index]) || main || own[0] || shown[0];
}

/**
 * One in the same row, such as Resume for Pause. Any other could take an OK that was not meant for it.
 * @param {DOMRect} was
 */
function successorOf(was) {
  return nearest((place) => {
    const isInRow = place.top < was.bottom && place.bottom > was.top;
    return isInRow ? Math.abs(place.left - was.left) : Number.POSITIVE_INFINITY;
  });
}

/** @param {boolean} isAsked A key was pressed, so something must be chosen. */
function keepSomethingChosen(isAsked) {
  if (!isRemoteInUse()) return;
  document.body.classList.add("remote");
  if (!chosen()) {
    const successor = lastPlace && successorOf(lastPlace);
    const next = successor || (isAsked || !lastPlace ? firstChoice() : undefined);
    if (next) next.focus();
  }
  const present = chosen();
  if (present) lastPlace = placeOf(present);
}

/** A form that saves itself loads its page anew. */
function noteChoice() {
  const index = controls().findIndex((control) => control.matches(":focus"));
  const isOfPage = !document.querySelector("dialog[open], #ride");
  if (isOfPage) sessionStorage.setItem("last-choice", JSON.stringify([location.href, index]));
}

/**
 * Left and right go through a field's text first.
 * @param {Element} control
 * @param {Direction} direction
 */
function movesCaret(control, { x }) {
  const isField = control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement;
  if (!isField || control.selectionStart === null || x === 0) return false;
  return x < 0 ? control.selectionStart > 0 : control.selectionStart < control.value.length;
}

/**
 * What lies between, such as a chart, is scrolled through first.
 * @param {DOMRect} place
 * @param {Direction} direction
 */
function isFarOutOfSight({ top, bottom }, { y }) {
  if (document.querySelector("dialog[open]")) return false;
  return y > 0 ? top > 1.25 * innerHeight : y < 0 && bottom < -0.25 * innerHeight;
}

/**
 * @param {KeyboardEvent} event
 * @param {Direction} direction
 */
function move(event, direction) {
  // On the ride screen an arrow would also change the workout.
  event.stopPropagation();
  const present = chosen();
  if (!present || movesCaret(present, direction)) return;
  event.preventDefault();
  const from = placeOf(present);
  const next = nearest((place) => distance(from, place, direction));
  if (next && !isFarOutOfSight(placeOf(next), direction)) next.focus();
  else scrollBy(0, (direction.y * innerHeight) / 2);
}

/** @param {KeyboardEvent} event */
function pressOK(event) {
  const present = chosen();
  if (!present && !event.repeat) {
    sessionStorage.setItem("remote", "yes");
    event.preventDefault();
  } else if (isRemoteInUse() && present instanceof HTMLInputElement && /^(checkbox|radio)$/.test(present.type)) {
    // Enter would send the form.
    event.preventDefault();
    present.click();
  }
  if (present && isRemoteInUse()) noteChoice();
}

/** @param {KeyboardEvent} event */
function takeKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
  const direction = DIRECTIONS[event.key];
  if (event.key === "Enter") pressOK(event);
  else if (direction && isRemoteInUse()) move(event, direction);
  keepSomethingChosen(true);
}

addEventListener("keydown", takeKey, { capture: true });
addEventListener("pointerdown", () => sessionStorage.removeItem("remote"));
setInterval(() => keepSomethingChosen(false), FOCUS_CHECK_MS);
