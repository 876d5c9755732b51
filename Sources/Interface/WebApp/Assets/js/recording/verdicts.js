// What an exercise's sets have come to, in words. The hub says so when it has seen them all.
import { isHubAway } from "../outbox.js";
import { briefingOf } from "./briefings.js";
import { tally } from "./comparing.js";
import { ownWaiting, setsOn, waitingMove } from "./journal.js";

/**
 * @typedef {import("../known-workouts.js").KnownWorkout} KnownWorkout
 * @typedef {import("../known-workouts.js").Verdict} Verdict
 * @typedef {import("./briefings.js").Item} Item
 */

/**
 * The hub has sent its advice for each level that is within reach.
 * @param {Item} item
 * @param {string} day
 */
function adviceOnMeeting(item, day) {
  const { advice, level_met_last_time } = briefingOf(item.exercise);
  const ofLevel = advice.find(({ level }) => level === item.level);
  if (!ofLevel || waitingMove(item.exercise, day)) return null;
  return item.level === level_met_last_time ? ofLevel.if_met_again : ofLevel.if_met;
}

/**
 * @param {Item} item
 * @param {string} day
 * @returns {Verdict}
 */
export function ownVerdict(item, day) {
  const { done, met } = tally(item, setsOn(day));
  if (met === item.sets) {
    // While the hub's own is on its way, none is shown that it might take back.
    return { text: `✓ ${met} of ${item.sets}`, is_met: true, advice: isHubAway ? adviceOnMeeting(item, day) : null };
  }
  const text = done < item.sets ? `${done} of ${item.sets}` : `${met} of ${item.sets} met`;
  return { text, is_met: false, advice: null };
}

/**
 * @param {KnownWorkout} workout
 * @param {Item} item
 * @returns {Verdict}
 */
export function verdictOn(workout, item) {
  const ofItsDay = ownWaiting().filter(({ fields }) => fields.day === workout.day);
  const isHubBehind = ofItsDay.some(({ fields }) => [fields.exercise, fields.about].includes(item.exercise));
  const ofHub = isHubBehind ? undefined : workout.verdicts[item.exercise];
  return ofHub ?? ownVerdict(item, workout.day);
}
