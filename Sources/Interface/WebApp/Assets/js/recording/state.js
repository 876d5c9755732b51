// The workout as the hub knows it, together with the changes that are still waiting to reach it.
import { one } from "../dom.js";
import { outbox, queue, waiting } from "../outbox.js";
import { addBriefing, briefingOf } from "./briefings.js";

/**
 * @typedef {Record<string, string>} Fields A change, or a set, as a form would send it.
 * @typedef {import("./briefings.js").Item} Item
 * @typedef {{ reason: string, text: string, button?: string, exercise: string, level: number }} Advice
 * @typedef {{ text: string, is_met: boolean, advice: Advice | null }} Verdict
 * @typedef {object} State
 * @property {string} person
 * @property {string} day
 * @property {number | null} effort
 * @property {number} rest_s The person's usual rest.
 * @property {Fields[]} sets
 * @property {Item[]} items
 * @property {Record<string, Verdict>} verdicts
 */

const sheet = one("#sheet");

/** @type {{ system: string, weight: string, increment: number }} */
export const units = JSON.parse(sheet.dataset.units ?? "");
export const started = sheet.dataset.started ?? "";
/** Fires "change" whenever there is something new to show. */
export const workout = new EventTarget();
/** @type {State} */
export let state = JSON.parse(sheet.dataset.state ?? "");

function ownWaiting() {
  return waiting().filter(({ person, fields }) => person === state.person && fields.day === state.day);
}

/**
 * @param {string} change
 * @param {Fields} fields
 */
export function send(change, fields) {
  queue(state.person, change, { ...fields, day: state.day, units: units.system });
  workout.dispatchEvent(new Event("change"));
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
  return [...sets.values()].filter((set) => set.exercise === exercise);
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
  const arrangements = ownWaiting().filter(({ change, fields }) => change === "arrange" && fields.started === started);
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
    started,
    exercises: ids(arranged),
    paired: ids(arranged.filter((item) => item.is_paired)),
    warm_ups: ids(arranged.filter((item) => item.is_warm_up)),
  });
}

outbox.addEventListener("answer", (event) => {
  const answer = /** @type {CustomEvent<State | null>} */ (event).detail;
  // Once the workout is finished the hub names no exercises, and those in view stay.
  if (answer?.person === state.person && answer.day === state.day) {
    state = answer.items.length > 0 ? answer : { ...state, sets: answer.sets };
  }
  workout.dispatchEvent(new Event("change"));
});

for (const { change, fields } of ownWaiting()) {
  if (change === "add-exercise") addBriefing(fields);
}
