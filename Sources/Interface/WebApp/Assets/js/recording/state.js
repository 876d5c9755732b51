// The workout that the sheet shows.
import { knownWorkout, remember } from "../known-workouts.js";
import { outbox, queue } from "../outbox.js";
import { catchUpOnDaysBefore } from "./catching-up.js";
import { itemIn, itemsOf, learnNewExercises, openWorkout, setsOn, stateOfPage } from "./journal.js";
import { pack, units } from "./page-data.js";

/**
 * @typedef {import("../known-workouts.js").Fields} Fields
 * @typedef {import("../known-workouts.js").KnownWorkout} KnownWorkout
 * @typedef {import("./briefings.js").Item} Item
 */

/** Fires "change" whenever there is something new to show. */
export const workout = new EventTarget();
export let state = pack ? workoutOfPhone() : workoutOfPage();

/** @returns {KnownWorkout} */
function workoutOfPage() {
  const askedAt = Date.now() - performance.now();
  remember(stateOfPage, askedAt);
  return knownWorkout(stateOfPage) ?? { ...stateOfPage, heardAt: askedAt };
}

/**
 * With none open it is one that is over, so that the sheet is left.
 * @returns {KnownWorkout}
 */
function workoutOfPhone() {
  const open = openWorkout();
  if (!open) return { ...stateOfPage, started: "", is_open: false, heardAt: Date.now() };
  catchUpOnDaysBefore(open.day);
  return open;
}

/**
 * @param {string} change
 * @param {Fields} fields
 */
export function send(change, fields) {
  queue(state.person, change, { ...fields, day: state.day, started: state.started, units: units.system });
  workout.dispatchEvent(new Event("change"));
}

/** @param {string} exercise */
export function setsOf(exercise) {
  return setsOn(state.day).filter((set) => set.exercise === exercise);
}

export function items() {
  return itemsOf(state);
}

/**
 * @param {string} exercise
 * @param {boolean} isWarmUp
 */
export function itemFor(exercise, isWarmUp = false) {
  return itemIn(state, exercise, isWarmUp);
}

/** @param {Item[]} arranged */
export function arrange(arranged) {
  /** @param {Item[]} some */
  const ids = (some) => some.map((item) => item.exercise).join(" ");
  send("arrange", {
    exercises: ids(arranged),
    paired: ids(arranged.filter((item) => item.is_paired)),
    warm_ups: ids(arranged.filter((item) => item.is_warm_up)),
  });
}

outbox.addEventListener("change", () => {
  state = knownWorkout(state) ?? state;
  learnNewExercises();
  workout.dispatchEvent(new Event("change"));
});
