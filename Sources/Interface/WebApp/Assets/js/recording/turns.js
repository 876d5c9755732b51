// Whose turn it is, and what to offer for it. A turn is a set, or one side of it.
import { briefingOf } from "./briefings.js";
import { countsToward, onSide, performanceOf, tally } from "./comparing.js";
import { units } from "./page-data.js";
import { items, setsOf, state } from "./state.js";

/**
 * @typedef {import("./state.js").Fields} Fields
 * @typedef {import("./briefings.js").Item} Item
 * @typedef {import("./briefings.js").Performance} Performance
 */

/**
 * @template T
 * @param {T[]} list
 * @returns {T | undefined}
 */
export function lastOf(list) {
  return list[list.length - 1];
}

/**
 * "10", "30 s" or "8 × +20 kg".
 * @param {Performance} performance
 * @param {boolean} isTimed
 */
export function performanceText({ amount, weight }, isTimed) {
  const count = isTimed ? `${amount} s` : String(amount);
  if (weight === 0) return count;
  return `${count} × ${weight > 0 ? "+" : "−"}${Math.abs(weight)} ${units.weight}`;
}

/**
 * Those that count toward it.
 * @param {Item} item
 */
export function countingSets(item) {
  return setsOf(item.exercise).filter((set) => countsToward(item, set));
}

/**
 * In the order of today's turns. An exercise that is not one-sided has one, with no name.
 * @param {Item} item
 */
export function sidesOf(item) {
  const { sides } = briefingOf(item.exercise);
  const first = setsOf(item.exercise).find((set) => set.side)?.side;
  if (sides.length === 0) return [""];
  return first === sides[1] ? [sides[1], sides[0]] : sides;
}

/** @param {Item} item */
export function isComplete(item) {
  return tally(item, setsOf(item.exercise)).done === item.sets;
}

/**
 * @param {Item} item
 * @param {string} side
 * @param {number} index Of the set, on that side.
 * @returns {Performance | undefined}
 */
export function lastTimeAt(item, side, index) {
  return item.is_warm_up ? undefined : onSide(briefingOf(item.exercise).last, side)[index];
}

/**
 * The exercise's work sets that no record of an earlier day matches.
 * @param {string} exercise
 */
export function recordSets(exercise) {
  const { to_beat, help_counts } = briefingOf(exercise);
  if (to_beat.length === 0) return [];
  return setsOf(exercise).filter((set) => {
    const { amount, weight } = performanceOf(set);
    const counts = !set.warm_up && (help_counts || weight >= 0);
    return counts && to_beat.every((record) => amount > record.amount || weight > record.weight);
  });
}

/**
 * The latest set, if its other side is still to do.
 * @param {string} exercise
 */
export function halfDoneSet(exercise) {
  const sided = setsOf(exercise).filter((set) => set.side);
  const latest = lastOf(sided);
  const ofItsKind = sided.filter((set) => set.warm_up === latest?.warm_up);
  const onItsSide = ofItsKind.filter((set) => set.side === latest?.side);
  return onItsSide.length * 2 > ofItsKind.length ? latest : undefined;
}

/**
 * Sides take turns, so each pair begins on the side that the person began on.
 * @param {string} exercise
 */
export function comingSide(exercise) {
  const latest = lastOf(setsOf(exercise).filter((set) => set.side));
  return briefingOf(exercise).sides.find((side) => side !== latest?.side);
}

/**
 * Last time's, unless the target asks for more weight than that.
 * @param {Item} item
 * @param {string} side
 * @param {number} index
 */
function performanceToRepeat(item, side, index) {
  const lastTime = lastTimeAt(item, side, index);
  const isHeavyEnough = lastTime && lastTime.weight >= (item.weight ?? lastTime.weight);
  return isHeavyEnough ? lastTime : undefined;
}

/**
 * What to offer for the coming turn: last time's, or once the person has left its weight, the turn before.
 * @param {Item} item
 * @param {string} side
 * @returns {Performance}
 */
export function suggestedPerformance(item, side) {
  const sets = countingSets(item);
  const lastTime = performanceToRepeat(item, side, onSide(sets, side).length);
  const latest = lastOf(sets);
  if (!latest) return lastTime ?? { amount: item.least, weight: item.weight ?? 0 };

  const done = performanceOf(latest);
  const itsLastTime = performanceToRepeat(item, latest.side, onSide(sets, latest.side).length - 1);
  return lastTime && done.weight === itsLastTime?.weight ? lastTime : done;
}

/**
 * The place of the first exercise that takes turns with that one, or its own.
 * @param {number} index
 */
export function startOfPair(index) {
  let first = index;
  while (items()[first - 1]?.is_paired) first -= 1;
  return first;
}

/**
 * The exercises that take turns with that one, and itself.
 * @param {number} index
 */
function pairAround(index) {
  const all = items();
  let last = index;
  while (all[last].is_paired && all[last + 1]) last += 1;
  return all.map((item, place) => ({ item, place })).slice(startOfPair(index), last + 1);
}

/**
 * Where to go after a turn, and how long to rest first. There is no rest between two sides, or within a pair.
 * @param {number} index
 * @param {boolean} isWarmUp A warm-up takes no turns, and one on an easier step leads on to the next exercise.
 */
export function afterSet(index, isWarmUp) {
  if (halfDoneSet(items()[index].exercise)) return { next: index, restSeconds: 0 };
  if (isWarmUp) {
    const { is_warm_up, rest_s } = items()[index];
    return { next: is_warm_up ? index + 1 : index, restSeconds: rest_s ?? state.rest_s };
  }
  const pair = pairAround(index);
  const unfinished = pair.filter(({ item }) => !isComplete(item)).map(({ place }) => place);
  const later = unfinished.find((place) => place > index);
  if (later !== undefined) return { next: later, restSeconds: 0 };

  const ownRests = pair.flatMap(({ item }) => item.rest_s ?? []);
  const restSeconds = ownRests.length > 0 ? Math.max(...ownRests) : state.rest_s;
  return { next: unfinished[0] ?? index, restSeconds };
}
