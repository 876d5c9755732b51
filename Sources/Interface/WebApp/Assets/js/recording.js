// Shows the hub's sets together with those still waiting to reach it. The hub decides what they add up to.
import { keepScreenOn } from "./awake.js";
import { dots } from "./carousel.js";
import { all, make, one, toast } from "./dom.js";
import { loadFigure } from "./figure.js";
import { randomID } from "./hub.js";
import { outbox, queue, waiting } from "./outbox.js";
import { hold, rest, startHold, stopHold } from "./workout-timers.js";

/**
 * @typedef {{ exercise: string, level: number, text: string }} Offer
 * @typedef {{ done: number, is_complete: boolean, offer: Offer | null }} Progress
 * @type {{ person: number, day: string, sets: Record<string, string>[], progress: Record<string, Progress> }}
 */
let state = JSON.parse(one("#sheet").dataset.state ?? "");
/** @type {HTMLFormElement[]} */
const forms = all(".recorder");
let isFinishing = false;

/**
 * @param {string} change
 * @param {Record<string, string>} fields
 */
function send(change, fields) {
  queue(state.person, change, { ...fields, day: state.day });
  show();
}

/** @param {HTMLFormElement} form */
function setsOf(form) {
  const letters = waiting().filter(({ person, fields }) => person === state.person && fields.day === state.day);
  const sets = new Map(state.sets.map((set) => [set.id, set]));
  for (const { change, fields } of letters) {
    if (change === "log") sets.set(fields.id, fields);
    if (change === "undo") sets.delete(fields.id);
  }
  return [...sets.values()].filter((set) => set.exercise === form.dataset.exercise);
}

/**
 * Last time's amount for the coming set, and the side whose turn it is.
 * @param {HTMLFormElement} form
 */
function prefill(form) {
  const work = setsOf(form).filter((set) => !set.warm_up);
  const amounts = JSON.parse(form.dataset.amounts ?? "");
  form.amount.value = amounts[work.length] ?? work.at(-1)?.amount;
  if (form.side) form.side.value = work.at(-1)?.side === "right" ? "left" : "right";
  form.warm_up.checked = false;
  mirror(form);
}

/** @param {HTMLFormElement} form */
function mirror(form) {
  form.closest("section")?.classList.toggle("mirrored", form.side?.value === "left");
}

function show() {
  for (const [index, form] of forms.entries()) {
    const { done = 0, is_complete = false, offer = null } = state.progress[form.dataset.exercise ?? ""] ?? {};
    const progress = one("[data-progress]", form);
    progress.textContent = `${is_complete ? "✓ " : ""}${done} of ${form.dataset.sets}`;
    for (const mark of [progress, dots[index]]) mark.classList.toggle("good", is_complete);
    one("[data-offer]", form).hidden = !offer;
    one("[data-offer] span span", form).textContent = offer?.text ?? "";
    const chips = setsOf(form).map((set) => {
      const words = [`${set.amount}${form.dataset.hold ? " s" : ""}`, set.side, set.warm_up && "warm-up"]
        .filter(Boolean)
        .join(" ");
      const button = make("button", "button", words, make("span", "muted", "✕"));
      button.dataset.once = "";
      Object.assign(button, { type: "button", ariaLabel: `Undo ${words}` }).onclick = () => {
        send("undo", { id: set.id });
        prefill(form);
        rest(0);
        toast("Set removed.", { label: "Put back", act: () => log(set) });
      };
      return make("li", "", button);
    });
    one(".logged", form).replaceChildren(...chips);
    one(".logged", form).scrollLeft = 1e6;
  }
}

/** @param {Record<string, string>} fields */
function log(fields) {
  const time = {
    time: String(Math.floor(Date.now() / 1000)),
    utc_offset: String(-60 * new Date().getTimezoneOffset()),
  };
  send("log", { ...fields, ...time, id: randomID() });
}

/** Stops the timer, and fills in what was held unless the seconds are being set by hand. Returns them. */
function endHold({ isTyped = false } = {}) {
  const [form, held] = [forms.find(({ dataset }) => dataset.exercise === hold?.exercise), stopHold()];
  if (form) one("[data-timer]", form).textContent = "Start timer";
  if (form && held && !isTyped) form.amount.value = held;
  return held;
}

for (const form of forms) {
  const exercise = form.dataset.exercise ?? "";
  form.onsubmit = (event) => {
    event.preventDefault();
    const wasTimed = hold?.exercise === exercise;
    if (endHold() === 0 && wasTimed) return toast("The hold had not begun, so nothing is logged.");
    log({
      exercise,
      amount: form.amount.value,
      side: form.side?.value ?? "",
      warm_up: form.warm_up.checked ? "yes" : "",
    });
    rest(form.side?.value === "right" ? 0 : Number(one("#sheet").dataset.rest));
    prefill(form);
  };
  form.onchange = () => mirror(form);
  form.amount.oninput = () => hold?.exercise === exercise && endHold({ isTyped: true });
  for (const button of all("[data-step]", form)) {
    button.onclick = () => {
      if (hold?.exercise === exercise) endHold();
      form.amount.stepUp(Number(button.dataset.step));
    };
  }
  for (const button of all("[data-timer]", form)) {
    if (hold?.exercise === exercise) button.textContent = "Stop";
    button.onclick = () => {
      const wasTimed = hold?.exercise === exercise;
      endHold();
      if (wasTimed) return;

      button.textContent = "Stop";
      startHold(exercise, Number(form.dataset.hold));
    };
  }
  one("[data-offer] button", form).onclick = () => {
    const { offer } = state.progress[exercise];
    if (offer) send("move-up", { exercise: offer.exercise, level: String(offer.level) });
    toast("Moved up, from your next workout on.");
  };
  prefill(form);
}

one("#finish").onclick = () => {
  isFinishing = true;
  endHold();
  rest(0);
  send("finish", { started: one("#sheet").dataset.started ?? "" });
};
outbox.addEventListener("answer", (event) => {
  const { detail } = /** @type {CustomEvent} */ (event);
  if (detail?.person === state.person && detail.day === state.day) state = detail;
  one("#away").hidden = true;
  if (isFinishing && waiting().length === 0) location.assign("/strength");
  else show();
});
outbox.addEventListener("away", () => {
  one("#away").hidden = false;
});

show();
keepScreenOn(() => {});
// Fetched now, while the hub is known to be there.
for (const stage of all(".stage")) loadFigure(stage);
