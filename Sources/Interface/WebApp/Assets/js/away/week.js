// The page that stands in for any other while the hub is out of reach.
import { all, make, on, one } from "../dom.js";
import { getJSON } from "../hub.js";
import { hasNothingToSend } from "../outbox.js";
import { briefingOf } from "../recording/briefings.js";
import { goalsOn, itemsOf, newerWorkouts, openWorkout } from "../recording/journal.js";
import { ownVerdict } from "../recording/verdicts.js";
import { hasBegun, itemsOfRoutine, routineOfToday, routines, start, today } from "./starting.js";

/** @typedef {import("../recording/briefings.js").Item} Item */

const HUB_CHECK_MS = 3000;

/** The address that this page stands in for, unless that is the Strength page. */
const wanted = new URLSearchParams(location.search).get("wanted");
let isStarting = false;

/** @param {string} exercise */
function iconOf(exercise) {
  const { name, warm_up_item } = briefingOf(exercise);
  const isStep = warm_up_item !== null;
  if (isStep) return Object.assign(make("img", "pose"), { alt: "", src: `/strength/exercises/${exercise}/icon.svg` });
  const initial = make("span", "pose initial");
  initial.dataset.initial = [...name][0].toUpperCase();
  initial.setAttribute("aria-hidden", "true");
  return initial;
}

/**
 * @param {Item} item
 * @param {string} day
 */
function rowOf(item, day) {
  const { text, is_met } = ownVerdict(item, day);
  const label = make("span", "grow", make("b", "", briefingOf(item.exercise).name), make("span", "muted", item.target));
  const tags = make("span", "tags", make("span", is_met ? "tag good" : "tag", text));
  const row = make("button", "exercise-row", iconOf(item.exercise), label, tags);
  row.onclick = () => openToday(item.exercise);
  return make("li", item.is_paired ? "exercise paired" : "exercise", row);
}

/** The workout that is open, or else today's last. */
function workoutOfToday() {
  const done = newerWorkouts().filter((workout) => workout.day === today() && hasBegun(workout));
  return openWorkout() ?? done.pop();
}

/** The one that the button would start. */
function routineToStart() {
  const begun = workoutOfToday()?.routines ?? [];
  return routines.find((routine) => begun.includes(routine.id)) ?? routineOfToday();
}

function showToday() {
  const workout = workoutOfToday();
  const routine = routineToStart();
  const planned = routine ? itemsOfRoutine(routine) : [];
  const day = workout?.day ?? today();
  const main = workout ? itemsOf(workout).filter((item) => !item.is_warm_up) : planned;
  const others = goalsOn(day).filter((goal) => !main.some((item) => item.exercise === goal.exercise));
  const items = [...main, ...others];
  one("#today .rows").replaceChildren(...items.map((item) => rowOf(item, day)));

  const note = one("#today-note");
  note.textContent = items.length > 0 ? (routine?.name ?? "") : "Rest day. Strength is built while you recover.";
  note.hidden = note.textContent === "";

  one("#start").hidden = !routine && !openWorkout();
  one("#start span").textContent = labelOfButton();
}

function labelOfButton() {
  if (openWorkout()) return "Resume workout";
  return goalsOn(today()).length > 0 ? "Do more" : "Start workout";
}

/** @param {string} exercise The one to show first. */
function openToday(exercise = "") {
  openSheet(openWorkout() ? undefined : routineToStart(), exercise);
}

/**
 * @param {import("../recording/page-data.js").Routine | undefined} routine None goes on with the open workout.
 * @param {string} exercise
 */
function openSheet(routine, exercise = "") {
  isStarting = true;
  if (routine) start(routine);
  location.assign(`/away/workout#${encodeURIComponent(exercise)}`);
}

async function leaveOnceHome() {
  const isHome = (await getJSON("/api/ride")) !== null;
  if (isHome && hasNothingToSend() && !isStarting)
    location.replace(`${location.origin}/${(wanted ?? "/strength").slice(1)}`);
  else setTimeout(leaveOnceHome, HUB_CHECK_MS);
}

/** So that no tap waits for a hub that is not there. */
function keepNavigationHere() {
  for (const link of all("header.top a")) {
    const path = link.getAttribute("href") ?? "";
    link.setAttribute("href", path === "/strength" ? "/away" : `/away?wanted=${encodeURIComponent(path)}`);
    if (!wanted) continue;
    if (link.closest("nav") && path === wanted) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
}

const week = document.querySelector("#week");
keepNavigationHere();
if (week && !wanted) {
  showToday();
  one("#start").onclick = () => openToday();
  on("click", "[data-routine]", ({ dataset }) => {
    const routine = routines.find(({ id }) => id === dataset.routine);
    openSheet(routine);
  });
  document.addEventListener("visibilitychange", showToday);
  addEventListener("pageshow", () => {
    isStarting = false;
    showToday();
  });
  // Only now, since an earlier tap would be lost.
  week.removeAttribute("hidden");
} else {
  week?.remove();
  one("#needs-hub").hidden = false;
}
leaveOnceHome();
