// A kept page's briefings are as old as the page. This adds the workouts that have been done since.
import { briefingOf, hasBriefing } from "./briefings.js";
import { performanceOf, tally } from "./comparing.js";
import { goalsOn, newerWorkouts, setsOn, stateOfPage } from "./journal.js";

/**
 * @param {string} exercise
 * @param {import("../known-workouts.js").Fields[]} sets Its work sets of that day.
 * @param {string} day
 */
function takeAsLastTime(exercise, sets, day) {
  const briefing = briefingOf(exercise);
  briefing.last = sets.map(performanceOf);
  briefing.last_notes = [...new Set(sets.map((set) => set.note).filter(Boolean))];

  const asked = goalsOn(day).find((item) => item.exercise === exercise);
  const wasMet = asked && tally(asked, sets).met === asked.sets;
  briefing.level_met_last_time = wasMet ? asked.level : null;

  briefing.help_counts &&= briefing.last.every(({ weight }) => weight < 0);
  briefing.to_beat.push(...briefing.last);
}

/** @param {string} today */
export function catchUpOnDaysBefore(today) {
  const days = new Set([stateOfPage, ...newerWorkouts()].map((state) => state.day));
  const missed = [...days].filter((day) => day >= stateOfPage.day && day < today).sort();
  for (const day of missed) {
    const workSets = setsOn(day).filter((set) => !set.warm_up && Number(set.amount) > 0 && hasBriefing(set.exercise));
    for (const exercise of new Set(workSets.map((set) => set.exercise))) {
      const itsSets = workSets.filter((set) => set.exercise === exercise);
      takeAsLastTime(exercise, itsSets, day);
    }
  }
}
