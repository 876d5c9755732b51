// How sets compare with the numbers that the hub sent.
import { briefingOf } from "./briefings.js";

/**
 * @typedef {import("../known-workouts.js").Fields} Fields
 * @typedef {import("./briefings.js").Item} Item
 */

/** @param {Fields} set */
export function performanceOf(set) {
  return { amount: Number(set.amount), weight: Number(set.weight), side: set.side };
}

/**
 * A set that names no side was done on both.
 * @template {{ side?: string }} Set
 * @param {Set[]} sets
 * @param {string} side Empty for an exercise that is not one-sided.
 */
export function onSide(sets, side) {
  return sets.filter((set) => !set.side || !side || set.side === side);
}

/**
 * @param {Item} item
 * @param {Fields} set
 */
export function countsToward(item, set) {
  return set.exercise === item.exercise && (item.is_warm_up || !set.warm_up);
}

/**
 * @param {Item} item
 * @param {Fields} set
 */
export function meetsTarget(item, set) {
  const { amount, weight } = performanceOf(set);
  return amount >= item.least && weight >= (item.weight ?? weight);
}

/**
 * How many of the item's sets are done, and how many met. A set of a one-sided exercise takes both sides.
 * @param {Item} item
 * @param {Fields[]} setsOfDay
 */
export function tally(item, setsOfDay) {
  const { sides } = briefingOf(item.exercise);
  /** @param {Fields[]} sets */
  const count = (sets) => Math.min(item.sets, sets.length, ...sides.map((side) => onSide(sets, side).length));
  const done = setsOfDay.filter((set) => countsToward(item, set));
  return { done: count(done), met: count(done.filter((set) => meetsTarget(item, set))) };
}
