// Forms are sent by script, so that a refused one keeps what was typed.

import { canWorkAway } from "./away/packing.js";
import { all, make, on, removeFirst, toast } from "./dom.js";
import { bodyOf, changesIn } from "./form-fields.js";
import { explain, post, Refusal } from "./hub.js";

const SPINNER_DELAY_MS = 300;
const ANSWER_SECONDS = 300;

/** @type {HTMLFormElement[]} Forms whose typing would be missed. */
const drafts = all("form[data-draft]");
let isLeaving = false;

/**
 * Stands for a submit event's `submitter`, which the oldest browsers leave out. Enter also clicks a form's button.
 * @type {HTMLButtonElement | null}
 */
let lastClicked = null;

/** @param {HTMLFormElement} draft */
function isUnsaved(draft) {
  return changesIn(draft).length > 0;
}

/** @param {HTMLFormElement} form */
function submitterOf(form) {
  if (!lastClicked || lastClicked.form !== form || lastClicked.type !== "submit") return null;
  return lastClicked;
}

/**
 * Asks first, if sending this form would lose what is typed in another.
 * @param {HTMLFormElement} form
 */
function mayLeaveDrafts(form) {
  const wouldLoseTyping = drafts.some((draft) => draft !== form && isUnsaved(draft));
  return !wouldLoseTyping || confirm("What you typed on this page is not saved. Go on without it?");
}

/**
 * Marks the form as being sent. Returns a function that ends that.
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} button
 */
function markBusy(form, button) {
  form.setAttribute("aria-busy", "true");
  const spinner = setTimeout(() => {
    if (button) button.classList.add("waiting");
  }, SPINNER_DELAY_MS);
  return () => {
    clearTimeout(spinner);
    if (button) button.classList.remove("waiting");
    form.setAttribute("aria-busy", "false");
  };
}

/** @param {HTMLFormElement} form */
async function send(form) {
  const button = submitterOf(form);
  const endBusy = markBusy(form, button);
  removeFirst(":scope > .complaint", form);
  try {
    const answer = await post(form.getAttribute("action") || "", bodyOf(form, button), ANSWER_SECONDS);
    removeFirst(".revealed", form);
    if (answer.reveal) form.append(make("code", "revealed", answer.reveal));
    else leave(form, answer.location);
  } catch (error) {
    if (isStartWithNoHub(form, error)) leave(form, "/away");
    else complain(form, explain(error));
  }
  endBusy();
}

/**
 * The page was opened at home, and the phone has since been taken to the park.
 * @param {HTMLFormElement} form
 * @param {unknown} error
 */
function isStartWithNoHub(form, error) {
  return form.getAttribute("action") === "/strength/workout" && !(error instanceof Refusal) && canWorkAway();
}

/**
 * @param {HTMLFormElement} form
 * @param {string} text
 */
function complain(form, text) {
  if (form.classList.contains("inline")) {
    toast(text);
    return;
  }
  const complaint = make("p", "complaint", text);
  complaint.setAttribute("role", "alert");
  form.append(complaint);
  complaint.scrollIntoView({ block: "nearest" });
}

/**
 * @param {HTMLFormElement} form
 * @param {string} address
 */
function leave(form, address) {
  isLeaving = true;
  const [thisPage] = location.href.split("#");
  if (new URL(address, location.href).href === thisPage) {
    // Where another page takes this one's address, that is read from its top.
    if ("givesWay" in form.dataset) scrollTo(0, 0);
    location.reload();
  } else if (drafts.includes(form)) {
    // Back must not lead to a draft that is saved already.
    location.replace(address);
  } else {
    location.assign(address);
  }
}

on("click", "button", (button) => {
  lastClicked = /** @type {HTMLButtonElement} */ (button);
});

on("submit", "form[method=post]", (element, event) => {
  const form = /** @type {HTMLFormElement} */ (element);
  if (event.defaultPrevented) return;
  event.preventDefault();
  if (isLeaving || form.getAttribute("aria-busy") === "true") return;
  if (mayLeaveDrafts(form)) send(form);
  else form.reset();
});

// A click on a passing button does what `requestSubmit` does, which Safari has only from 16.
on("change", "form[data-submits-itself]", (form) => {
  const button = make("button", "");
  button.hidden = true;
  form.append(button);
  button.click();
  button.remove();
});

// A page that listens for this cannot be kept for the Back button, so only those with drafts do.
if (drafts.length > 0) {
  addEventListener("beforeunload", (event) => {
    if (!isLeaving && drafts.some(isUnsaved)) event.preventDefault();
  });
}

addEventListener("pageshow", () => {
  isLeaving = false;
});
