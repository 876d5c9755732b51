// Which routine is due by this phone's date, and starting one with no hub.
import { remember } from "../known-workouts.js";
import { queue } from "../outbox.js";
import {
  goalsOn,
  itemsOf,
  newerWorkouts,
  openWorkout,
  ownWaiting,
  setsOn,
  stateOfPage,
  waitingMove,
} from "../recording/journal.js";
import { pack } from "../recording/page-data.js";

/**
 * @typedef {import("../known-workouts.js").KnownWorkout} KnownWorkout
 * @typedef {import("../recording/briefings.js").Item} Item
 * @typedef {import("../recording/page-data.js").Routine} Routine
 */

export const routines = pack?.routines ?? [];

/** As in "2027-01-31". */
export function today() {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 10);
}

/** @param {KnownWorkout} workout */
export function hasBegun(workout) {
  const exercises = itemsOf(workout).map((item) => item.exercise);
  return setsOn(workout.day).some((set) => exercises.includes(set.exercise));
}

/**
 * Empty for never.
 * @param {Routine} routine
 */
function lastDone(routine) {
  const since = newerWorkouts().filter((workout) => workout.routines.includes(routine.id) && hasBegun(workout));
  return [routine.last_done, ...since.map((workout) => workout.day)].sort().pop() ?? "";
}

/** @returns {Routine | undefined} */
export function routineOfToday() {
  const weekday = (new Date().getDay() + 6) % 7;
  const sharing = routines.filter((routine) => routine.weekdays.includes(weekday));
  const inTurn = sharing.sort((first, second) => lastDone(first).localeCompare(lastDone(second)));
  return inTurn.find((routine) => lastDone(routine) === today()) ?? inTurn[0];
}

/**
 * A ladder's item as it stands today: after the moves that still wait, or as the day has begun it.
 * @param {Item} packed
 */
function onTodaysRung(packed) {
  if (packed.level === null) return packed;
  const earlierDays = new Set(
    ownWaiting()
      .map(({ fields }) => fields.day)
      .filter((day) => day < today()),
  );
  let item = packed;
  for (const day of earlierDays) item = waitingMove(item.exercise, day) ?? item;
  const begun = goalsOn(today()).find(({ exercise, level }) => exercise === item.exercise && level !== null);
  return { ...(begun ?? item), rest_s: packed.rest_s, is_paired: packed.is_paired };
}

/** @param {Routine} routine */
export function itemsOfRoutine(routine) {
  const items = routine.items.map(onTodaysRung);
  return items.filter((item, index) => items.findIndex((other) => other.exercise === item.exercise) === index);
}

/**
 * A workout that is open ends first. Its sets stay.
 * @param {Routine} routine
 */
export function start(routine) {
  const { person, units } = stateOfPage;
  const open = openWorkout();
  if (open?.routines.includes(routine.id)) return;
  if (open) queue(person, "finish", { day: open.day, started: open.started });

  const day = today();
  const started = String(Math.max(Math.floor(Date.now() / 1000), Number(open?.started ?? 0) + 1));
  const items = itemsOfRoutine(routine);
  const isDayOfPack = day === stateOfPage.day;
  const earlierToday = newerWorkouts()
    .filter((workout) => workout.day === day)
    .pop();
  const soFar = earlierToday ?? (isDayOfPack ? stateOfPage : { sets: [], effort: null });
  remember({
    ...stateOfPage,
    day,
    started,
    title: routine.name || new Date().toLocaleDateString("en", { weekday: "long" }),
    is_open: true,
    age_s: 0,
    effort: soFar.effort,
    sets: soFar.sets,
    items,
    routines: [routine.id],
    verdicts: {},
  });
  queue(person, "start", { day, started, units, routines: routine.id, items: JSON.stringify(items) });
}
