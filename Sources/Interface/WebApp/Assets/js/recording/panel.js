// Shows one exercise's target, sets and advice.
import { make, one, toast } from "../dom.js";
import { briefingOf } from "./briefings.js";
import { openCorrection } from "./correction.js";
import { items, send, setsOf, verdictOn } from "./state.js";
import { meetsTarget, performanceOf, performanceText, recordSets, setsDone, turnsIn, turnsPerSet } from "./turns.js";

/**
 * @typedef {import("./state.js").Fields} Fields
 * @typedef {import("./briefings.js").Item} Item
 */

/**
 * @param {HTMLElement} panel
 * @param {Item} item
 */
export function showPanel(panel, item) {
  one("[data-target]", panel).textContent = targetText(item);
  showProgress(one("[data-progress]", panel), item);
  one("[data-record]", panel).hidden = recordSets(item.exercise).length === 0;
  showAdvice(one("[data-advice]", panel), item.exercise);

  // Rows that have not changed stay, so that a tap on one is never lost to an answer from the hub.
  const list = one(".logged", panel);
  const contents = JSON.stringify([item, setsOf(item.exercise).map(whatIsShown)]);
  if (list.dataset.shows === contents) return;
  list.dataset.shows = contents;
  list.replaceChildren(...rowsOf(item));
}

/** @param {Fields} set */
function whatIsShown(set) {
  return [set.id, performanceOf(set), set.side, set.warm_up, set.note];
}

/** @param {Item} item */
function targetText(item) {
  const all = items();
  const next = all[all.findIndex((other) => other.exercise === item.exercise) + 1];
  return item.is_paired && next ? `${item.target}, then ${briefingOf(next.exercise).name}` : item.target;
}

/**
 * The hub's verdict, or until that comes a plain count.
 * @param {HTMLElement} tag
 * @param {Item} item
 */
export function showProgress(tag, item) {
  const verdict = verdictOn(item.exercise);
  tag.textContent = verdict?.text ?? `${Math.min(setsDone(item), item.sets)} of ${item.sets}`;
  tag.classList.toggle("good", Boolean(verdict?.is_met));
}

/**
 * @param {HTMLElement} banner
 * @param {string} exercise
 */
export function showAdvice(banner, exercise) {
  const advice = verdictOn(exercise)?.advice;
  banner.hidden = !advice;
  if (!advice || banner.dataset.shows === advice.text) return;
  banner.dataset.shows = advice.text;
  banner.replaceChildren(make("span", "", make("b", "", advice.reason), " ", advice.text));
  if (!advice.button) return;

  const button = make("button", "button primary", advice.button);
  button.onclick = () => {
    send("move-up", { about: exercise, exercise: advice.exercise, level: String(advice.level) });
    toast("That holds from your next workout on.");
  };
  banner.append(button);
}

/**
 * The sets that are logged, and then a row for each turn that is left.
 * @param {Item} item
 */
function rowsOf(item) {
  const rows = [];
  let turn = 0;
  for (const set of setsOf(item.exercise)) {
    const counts = item.is_warm_up || !set.warm_up;
    rows.push(loggedRow(item, set, counts ? turn : null));
    if (counts) turn += turnsIn(item, [set]);
  }
  for (let left = turn; left < item.sets * turnsPerSet(item); left += 1) {
    const cells = [...firstCells(item, left), make("span", ""), make("span", "")];
    rows.push(make("li", "", make("div", left === turn ? "set-row coming" : "set-row", ...cells)));
  }
  return rows;
}

/**
 * The set's number, and last time's.
 * @param {Item} item
 * @param {number | null} turn Null for a warm-up among work sets.
 */
function firstCells(item, turn) {
  if (turn === null) return [make("span", "muted", "W"), make("span", "")];
  const { last, is_timed } = briefingOf(item.exercise);
  const lastTime = item.is_warm_up ? undefined : last[turn];
  const number = Math.floor(turn / turnsPerSet(item)) + 1;
  return [
    make("span", "", String(number)),
    make("span", "muted", lastTime ? performanceText(lastTime, is_timed) : "–"),
  ];
}

/**
 * @param {Item} item
 * @param {Fields} set
 * @param {number | null} turn
 */
function loggedRow(item, set, turn) {
  const done = [performanceText(performanceOf(set), briefingOf(item.exercise).is_timed), set.side]
    .filter(Boolean)
    .join(" ");
  const mark = turn === null ? make("span", "") : metMark(item, set);
  const row = make("button", "set-row", ...firstCells(item, turn), make("b", "", done), mark);
  if (set.note) row.append(make("small", "muted", set.note));
  const kind = set.warm_up ? "warm-up" : mark.title;
  row.setAttribute("aria-label", `Correct ${done}, ${kind}`);
  row.dataset.once = "";
  row.onclick = () => openCorrection(set);
  return make("li", "", row);
}

/**
 * @param {Item} item
 * @param {Fields} set
 */
function metMark(item, set) {
  const isMet = meetsTarget(item, set);
  const missing = item.least - performanceOf(set).amount;
  const shortfall = missing > 0 ? `−${missing}` : "light";
  const mark = make("span", isMet ? "met" : "muted", isMet ? "✓" : shortfall);
  mark.title = isMet ? "met" : "not met";
  return mark;
}
