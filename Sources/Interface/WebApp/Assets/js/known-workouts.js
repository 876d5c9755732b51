// What the hub last said of each recent workout. It is kept in this browser's storage, so that every page and tab
// sees an answer, whichever of them it came to.

/**
 * @typedef {import("./recording/briefings.js").Item} Item
 * @typedef {Record<string, string>} Fields A change, or a set, as a form would send it.
 * @typedef {{ reason: string, text: string, button?: string, item?: Item }} Advice
 * @typedef {{ text: string, is_met: boolean, advice: Advice | null }} Verdict
 * @typedef {object} State
 * @property {string} person
 * @property {string} day
 * @property {string} started The Unix time that names the workout.
 * @property {string} title
 * @property {boolean} is_open It has not been finished or replaced.
 * @property {number} age_s
 * @property {number} hub_time When it was said, in Unix time.
 * @property {string} units
 * @property {number | null} effort
 * @property {number} rest_s The person's usual rest.
 * @property {Fields[]} sets All of its day.
 * @property {Item[]} items
 * @property {Fields[]} own_exercises
 * @property {string[]} routines
 * @property {Record<string, Verdict>} verdicts
 */

/** @typedef {State & { heardAt: number }} KnownWorkout The time is by this browser's clock, in milliseconds. */

const MOST_KEPT = 30;

/** @returns {KnownWorkout[]} In the order heard. */
export function knownWorkouts() {
  return JSON.parse(localStorage.getItem("known-workouts") || "[]");
}

/** @param {KnownWorkout[]} workouts */
function store(workouts) {
  localStorage.setItem("known-workouts", JSON.stringify(workouts.slice(-MOST_KEPT)));
}

/**
 * @param {{ person: string, started: string }} first
 * @param {{ person: string, started: string }} second
 */
function isSame(first, second) {
  return first.person === second.person && first.started === second.started;
}

/** @param {{ person: string, started: string }} named */
export function knownWorkout(named) {
  return knownWorkouts().find((known) => isSame(known, named));
}

/**
 * An answer that has come since that moment stays.
 * @param {State} state
 * @param {number} [heardAt]
 */
export function remember(state, heardAt = Date.now()) {
  const former = knownWorkout(state);
  if (former && former.heardAt > heardAt && former.heardAt <= Date.now()) return;
  const others = knownWorkouts().filter((known) => !isSame(known, state));
  // Of a workout that is over the hub names no exercises, and those in view stay.
  const { items, own_exercises, routines, title } = former && !state.is_open ? former : state;
  store([...others, { ...state, items, own_exercises, routines, title, heardAt }]);
}
