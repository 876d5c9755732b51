// The workout as the hub knows it, together with the changes that are still waiting to reach it.
import { one } from "../dom.js";
import { knownWorkout, remember } from "../known-workouts.js";
import { outbox, queue, waiting } from "../outbox.js";
import { addBriefing, briefingOf } from "./briefings.js";

/**
 * @typedef {import("../known-workouts.js").Fields} Fields
 * @typedef {import("../known-workouts.js").KnownWorkout} KnownWorkout
 * @typedef {import("../known-workouts.js").Verdict} Verdict
 * @typedef {import("./briefings.js").Item} Item
 */

const sheet = one("#sheet");

/** @type {{ system: string, weight: string, increment: number, factors: Record<string, number> }} */
export const units = JSON.parse(sheet.dataset.units ?? "");
/** Fires "change" whenever there is something new to show. */
export const workout = new EventTarget();
export let state = firstState();

/** @returns {KnownWorkout} */
function firstState() {
  const sent = JSON.parse(sheet.dataset.state ?? "");
  const askedAt = Date.now() - performance.now();
  remember(sent, askedAt);
  return knownWorkout(sent) ?? sent;
}

function ownWaiting() {
  return waiting().filter(({ person, fields }) => person === state.person && fields.day === state.day);
}

/** It was finished, here or on another screen, or was left open for too long. */
export function isOver() {
  const seconds = state.age_s + (Date.now() - state.heardAt) / 1000;
  return !state.is_open || seconds > Number(sheet.dataset.openSeconds);
}

/**
 * @param {string} change
 * @param {Fields} fields
 */
export function send(change, fields) {
  queue(state.person, change, { ...fields, day: state.day, started: state.started, units: units.system });
  workout.dispatchEvent(new Event("change"));
}

/**
 * @param {Fields} set
 * @returns {Fields}
 */
function inUnitsOfPage(set) {
  const weight = Number(set.weight ?? 0) * (units.factors[set.units] ?? 1);
  return { ...set, weight: String(Number(weight.toFixed(2))), units: units.system };
}

/**
 * The exercise's sets as they will be once every waiting change has arrived.
 * @param {string} exercise
 */
export function setsOf(exercise) {
  const sets = new Map(state.sets.map((set) => [set.id, set]));
  for (const { change, fields } of ownWaiting()) {
    if (change === "undo") sets.delete(fields.id);
    if (["log", "correct", "put-back"].includes(change)) sets.set(fields.id, fields);
  }
  return [...sets.values()].filter((set) => set.exercise === exercise).map(inUnitsOfPage);
}

/**
 * What the hub makes of the exercise's sets. There is none while it has not seen them all.
 * @param {string} exercise
 * @returns {Verdict | undefined}
 */
export function verdictOn(exercise) {
  const isBehind = ownWaiting().some(({ fields }) => fields.exercise === exercise || fields.about === exercise);
  return isBehind ? undefined : state.verdicts[exercise];
}

/** The workout's exercises, as they were last arranged. */
export function items() {
  const arrangements = ownWaiting().filter(
    ({ change, fields }) => change === "arrange" && fields.started === state.started,
  );
  const latest = arrangements.pop()?.fields;
  if (!latest) return state.items;
  return latest.exercises.split(" ").map((exercise) => ({
    ...itemFor(exercise, latest.warm_ups.split(" ").includes(exercise)),
    is_paired: latest.paired.split(" ").includes(exercise),
  }));
}

/**
 * As it is in the workout, or else as it would join it.
 * @param {string} exercise
 * @param {boolean} isWarmUp
 */
export function itemFor(exercise, isWarmUp = false) {
  const present = state.items.find((item) => item.exercise === exercise && item.is_warm_up === isWarmUp);
  const { item, warm_up_item } = briefingOf(exercise);
  return present ?? (isWarmUp ? (warm_up_item ?? item) : item);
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
  workout.dispatchEvent(new Event("change"));
});

for (const { change, fields } of ownWaiting()) {
  if (change === "add-exercise") addBriefing(fields);
}
