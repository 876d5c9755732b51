// A person's recent training as this browser knows it: what the hub last said, and the changes that still wait.
import { knownWorkout, knownWorkouts, remember } from "../known-workouts.js";
import { waiting } from "../outbox.js";
import { addBriefing, briefingOf } from "./briefings.js";
import { inUnitsOfPage, pack, pageData, units } from "./page-data.js";

/**
 * @typedef {import("../known-workouts.js").Fields} Fields
 * @typedef {import("../known-workouts.js").KnownWorkout} KnownWorkout
 * @typedef {import("../known-workouts.js").State} State
 * @typedef {import("./briefings.js").Item} Item
 */

/** @type {State} */
export const stateOfPage = pack?.state ?? JSON.parse(pageData.state ?? "");
const { person } = stateOfPage;

export function ownWaiting() {
  return waiting().filter((queued) => queued.person === person);
}

export function ownWorkouts() {
  return knownWorkouts().filter((known) => known.person === person);
}

/** @param {KnownWorkout} workout */
function isOlderThanPack(workout) {
  return pack !== null && workout.hub_time < pack.state.hub_time;
}

/** Those of which a kept page may not know, the newest word last. */
export function newerWorkouts() {
  const newer = ownWorkouts().filter((workout) => !isOlderThanPack(workout));
  return pack ? newer.sort((first, second) => first.hub_time - second.hub_time) : newer;
}

/**
 * @param {KnownWorkout} workout
 * @param {string} change
 */
function waitingFor(workout, change) {
  return ownWaiting().filter((queued) => queued.change === change && queued.fields.started === workout.started);
}

/**
 * It has been finished, here or on another screen, or was left open for too long.
 * @param {KnownWorkout} workout
 */
export function isOver(workout) {
  const seconds = workout.age_s + (Date.now() - workout.heardAt) / 1000;
  const hasLapsed = seconds > Number(pageData.openSeconds);
  const wasClosedSince = isOlderThanPack(workout) && workout.started !== stateOfPage.started;
  return !workout.is_open || hasLapsed || wasClosedSince || waitingFor(workout, "finish").length > 0;
}

export function openWorkout() {
  const open = ownWorkouts().filter((workout) => !isOver(workout));
  return open.sort((first, second) => Number(first.started) - Number(second.started)).pop();
}

/**
 * As they will be once every waiting change has arrived.
 * @param {string} day
 * @returns {Fields[]}
 */
export function setsOn(day) {
  const latest = [stateOfPage, ...newerWorkouts()].filter((state) => state.day === day).pop();
  const sets = new Map(latest?.sets.map((set) => [set.id, set]));
  for (const { change, fields } of ownWaiting().filter((queued) => queued.fields.day === day)) {
    if (change === "undo") sets.delete(fields.id);
    if (["log", "correct", "put-back"].includes(change)) sets.set(fields.id, fields);
  }
  return [...sets.values()].map((set) => ({
    ...set,
    weight: String(inUnitsOfPage(Number(set.weight ?? 0), set.units)),
    units: units.system,
  }));
}

/**
 * As it is in the workout, or else as it would join it.
 * @param {KnownWorkout} workout
 * @param {string} exercise
 * @param {boolean} isWarmUp
 * @returns {Item}
 */
export function itemIn(workout, exercise, isWarmUp) {
  const present = workout.items.find((item) => item.exercise === exercise && item.is_warm_up === isWarmUp);
  if (present) return { ...present, weight: present.weight && inUnitsOfPage(present.weight, workout.units) };
  const { item, warm_up_item } = briefingOf(exercise);
  return isWarmUp ? (warm_up_item ?? item) : item;
}

/**
 * The workout's exercises, as they were last arranged.
 * @param {KnownWorkout} workout
 */
export function itemsOf(workout) {
  const latest = waitingFor(workout, "arrange").pop()?.fields;
  if (!latest) return workout.items.map((item) => itemIn(workout, item.exercise, item.is_warm_up));
  return latest.exercises.split(" ").map((exercise) => ({
    ...itemIn(workout, exercise, latest.warm_ups.split(" ").includes(exercise)),
    is_paired: latest.paired.split(" ").includes(exercise),
  }));
}

/**
 * What that day's workouts have asked of the exercises that were begun, each once.
 * @param {string} day
 */
export function goalsOn(day) {
  const ofPack = pack?.state.day === day ? pack.goals : [];
  const since = newerWorkouts()
    .filter((workout) => workout.day === day)
    .flatMap(itemsOf);
  const begun = setsOn(day).map((set) => set.exercise);
  const items = [...ofPack, ...since].filter((item) => !item.is_warm_up && begun.includes(item.exercise));
  return [...new Map(items.map((item) => [item.exercise, item])).values()];
}

/**
 * Where advice that was taken on that day leads, if that still waits and was not undone.
 * @param {string} exercise
 * @param {string} day
 * @returns {Item | undefined}
 */
export function waitingMove(exercise, day) {
  const moves = ownWaiting().filter(({ fields }) => fields.about === exercise && fields.day === day);
  const latest = moves.pop()?.fields.item;
  return latest ? JSON.parse(latest) : undefined;
}

/** A workout that was open when the page was kept may have been started on another screen. */
function takeOverWorkoutOfPack() {
  if (!pack?.state.is_open) return;
  const known = knownWorkout(pack.state);
  if (!known || isOlderThanPack(known)) remember(pack.state, pack.state.hub_time * 1000);
}

/** Those that were made after this page, here or on another screen. */
export function learnNewExercises() {
  const made = ownWaiting().filter(({ change }) => change === "add-exercise");
  for (const { fields } of made) addBriefing(fields);
  for (const workout of ownWorkouts()) workout.own_exercises.forEach(addBriefing);
}

takeOverWorkoutOfPack();
learnNewExercises();
