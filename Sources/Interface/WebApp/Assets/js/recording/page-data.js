// What the hub has put into the page, besides the briefings.
import { one } from "../dom.js";

/**
 * @typedef {import("./briefings.js").Item} Item
 * @typedef {object} Routine
 * @property {string} id
 * @property {string} name
 * @property {number[]} weekdays Monday is 0.
 * @property {string} last_done Empty for never.
 * @property {Item[]} items
 */

export const pageData = one("[data-briefings]").dataset;

/** @type {{ system: string, weight: string, increment: number, factors: Record<string, number> }} */
export const units = JSON.parse(pageData.units ?? "");

/**
 * Only in a page that is kept for use with no hub. Its briefings know what came before the day of its state.
 * @type {{ state: import("../known-workouts.js").State, goals: Item[], routines: Routine[] } | null}
 */
export const pack = JSON.parse(pageData.pack ?? "null");

/**
 * @param {number} weight
 * @param {string} system That which it is in. The person may have changed theirs since.
 */
export function inUnitsOfPage(weight, system) {
  return Number((weight * (units.factors[system] ?? 1)).toFixed(2));
}
