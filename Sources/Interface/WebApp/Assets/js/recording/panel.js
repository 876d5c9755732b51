// Shows one exercise's target, sets and advice.
import { packSoon } from "../away/packing.js";
import { make, one, toast } from "../dom.js";
import { briefingOf } from "./briefings.js";
import { meetsTarget, onSide, performanceOf } from "./comparing.js";
import { openCorrection } from "./correction.js";
import { items, send, setsOf, state } from "./state.js";
import { countingSets, lastTimeAt, performanceText, recordSets, sidesOf } from "./turns.js";
import { verdictOn } from "./verdicts.js";

/**
 * @typedef {import("./state.js").Fields} Fields
 * @typedef {import("./briefings.js").Item} Item
 * @typedef {{ side: string, index: number }} Turn
 */

/**
 * @param {HTMLElement} panel
 * @param {Item} item
 */
export function showPanel(panel, item) {
  one("[data-target]", panel).textContent = targetText(item);
  showProgress(one("[data-progress]", panel), item);
  one("[data-record]", panel).hidden = recordSets(item.exercise).length === 0;
  showAdvice(one("[data-advice]", panel), item);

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
 * @param {HTMLElement} tag
 * @param {Item} item
 */
export function showProgress(tag, item) {
  const { text, is_met } = verdictOn(state, item);
  tag.textContent = text;
  tag.classList.toggle("good", is_met);
}

/**
 * @param {HTMLElement} banner
 * @param {Item} item
 */
export function showAdvice(banner, item) {
  const { advice } = verdictOn(state, item);
  banner.hidden = !advice;
  if (!advice || banner.dataset.shows === advice.text) return;
  banner.dataset.shows = advice.text;
  banner.replaceChildren(make("span", "", make("b", "", advice.reason), " ", advice.text));
  const { button: label, item: next } = advice;
  if (!label || !next) return;

  const button = make("button", "button primary", label);
  button.onclick = () => {
    // The item is for a workout that is started before the hub has heard of this.
    const move = { about: item.exercise, exercise: next.exercise, level: String(next.level) };
    send("move-up", { ...move, item: JSON.stringify(next) });
    packSoon();
    const undo = () => {
      send("stay", { about: item.exercise, exercise: item.exercise });
      packSoon();
    };
    toast(`From your next training day: ${briefingOf(next.exercise).name}, ${next.target}`, {
      label: "Undo",
      act: undo,
    });
  };
  banner.append(button);
}

/**
 * The sets that are logged, and then a row for each turn that is left.
 * @param {Item} item
 */
function rowsOf(item) {
  const counting = countingSets(item);
  const logged = setsOf(item.exercise).map((set) => {
    const index = onSide(counting, set.side).findIndex((other) => other.id === set.id);
    return loggedRow(item, set, index >= 0 ? { side: set.side, index } : null);
  });
  const left = turnsLeft(item).map((turn, place) => {
    const cells = [...firstCells(item, turn), make("span", ""), make("span", "")];
    return make("li", "", make("div", place === 0 ? "set-row coming" : "set-row", ...cells));
  });
  return [...logged, ...left];
}

/**
 * @param {Item} item
 * @returns {Turn[]}
 */
function turnsLeft(item) {
  const counting = countingSets(item);
  const sides = sidesOf(item);
  const turns = Array.from({ length: item.sets }, (_, index) => sides.map((side) => ({ side, index }))).flat();
  return turns.filter(({ side, index }) => index >= onSide(counting, side).length);
}

/**
 * The set's number, and last time's.
 * @param {Item} item
 * @param {Turn | null} turn Null for a warm-up among work sets.
 */
function firstCells(item, turn) {
  if (turn === null) return [make("span", "muted", "W"), make("span", "")];
  const lastTime = lastTimeAt(item, turn.side, turn.index);
  const text = lastTime ? performanceText(lastTime, briefingOf(item.exercise).is_timed) : "–";
  return [make("span", "", String(turn.index + 1)), make("span", "muted", text)];
}

/**
 * @param {Item} item
 * @param {Fields} set
 * @param {Turn | null} turn
 */
function loggedRow(item, set, turn) {
  const figures = performanceText(performanceOf(set), briefingOf(item.exercise).is_timed);
  const done = `${figures} ${set.side}`.trim();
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
