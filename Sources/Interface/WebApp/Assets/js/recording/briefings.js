// What the page holds about each exercise: the hub's numbers for it, and the template of its panel.
import { all, one, removeFirst } from "../dom.js";
import { pageData } from "./page-data.js";

/**
 * Weights are in the person's units, and negative for help.
 * @typedef {{ amount: number, weight: number, side?: string }} Performance
 * @typedef {object} Item An exercise in the workout.
 * @property {string} exercise
 * @property {string} target In words.
 * @property {number} sets
 * @property {number} least The reps or seconds that meet it.
 * @property {number | null} level On a ladder.
 * @property {number | null} weight The weight that meets it, if it asks for any.
 * @property {number | null} rest_s
 * @property {boolean} is_paired With the next.
 * @property {boolean} is_warm_up
 */

/**
 * @typedef {import("../known-workouts.js").Advice} Advice
 * @typedef {object} Briefing
 * @property {string} exercise
 * @property {string} name
 * @property {boolean} is_timed
 * @property {string[]} sides The two of a one-sided exercise, the usual first one first. Otherwise none.
 * @property {number} most What a set may have.
 * @property {number} doubt_above More is asked about.
 * @property {string | null} step_below
 * @property {string | null} warm_up_step
 * @property {Performance[]} last Last time's work sets.
 * @property {Performance[]} to_beat The records of earlier days.
 * @property {boolean} help_counts Whether a set with help can be a record.
 * @property {number | null} level_met_last_time
 * @property {{ level: number, if_met: Advice | null, if_met_again: Advice | null }[]} advice
 * @property {Item} item
 * @property {Item | null} warm_up_item
 * @property {string[]} last_notes
 * @property {boolean} is_new To the person, who is shown its cautions.
 */

/** @type {Map<string, Briefing>} */
const briefings = new Map();

/** @param {[number, number, string?]} list */
function performanceIn([amount, weight, side]) {
  return { amount, weight, side };
}

for (const sent of JSON.parse(pageData.briefings ?? "")) {
  briefings.set(sent.exercise, {
    ...sent,
    last: sent.last.map(performanceIn),
    to_beat: sent.to_beat.map(performanceIn),
  });
}

/** @type {HTMLTemplateElement[]} The first is for an exercise that is on no ladder. */
const templates = all("template[data-step]");

/** @param {string} exercise */
export function hasBriefing(exercise) {
  return briefings.has(exercise);
}

/** @param {string} exercise */
export function briefingOf(exercise) {
  const briefing = briefings.get(exercise);
  if (!briefing) throw new Error(`The page has no exercise ${exercise}`);
  return briefing;
}

/**
 * However it is spaced or capitalised.
 * @param {string} name
 */
export function briefingNamed(name) {
  const collator = new Intl.Collator("en", { sensitivity: "accent", ignorePunctuation: true });
  return [...briefings.values()].find((briefing) => collator.compare(briefing.name, name) === 0);
}

/**
 * @param {Briefing} briefing
 * @param {Record<string, string>} fields Those of the form that makes an exercise.
 */
export function isOfKind({ is_timed, sides }, { timed, one_sided }) {
  const isOneSided = sides.length > 0;
  return is_timed === (timed === "yes") && isOneSided === (one_sided === "yes");
}

/**
 * For an exercise that is made on this page, from the blank of its kind.
 * @param {Record<string, string>} fields Those of the change that makes it.
 */
export function addBriefing({ exercise, name, timed, one_sided }) {
  if (briefings.has(exercise)) return;
  const blank = briefingOf(
    `blank-${timed === "yes" ? "seconds" : "reps"}-${one_sided === "yes" ? "sided" : "together"}`,
  );
  briefings.set(exercise, { ...blank, exercise, name, to_beat: [], item: { ...blank.item, exercise } });
}

/** @param {string} exercise */
export function newPanel(exercise) {
  const { name, is_new, last_notes } = briefingOf(exercise);
  const template = templates.find(({ dataset }) => dataset.step === exercise) ?? templates[0];
  const panel = one("section", document.importNode(template.content, true));
  panel.setAttribute("aria-label", name);
  panel.dataset.exercise = exercise;
  one("h2", panel).textContent = name;
  if (!is_new) removeFirst(".unfolded", panel);
  if (last_notes.length === 0) removeFirst("[data-last-note]", panel);
  else one("[data-last-note]", panel).textContent = `Your note last time: ${last_notes.join(" ")}`;
  return panel;
}
