// Forms are sent by script, so that a refused one keeps what was typed.
import { all, make, on, toast } from "./dom.js";
import { explain, post } from "./hub.js";

const DOUBLE_TAP_MS = 400;
/** @type {HTMLFormElement[]} Forms whose typing would be missed. */
const drafts = all("form[data-draft]");
let isLeaving = false;

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [button]
 */
function fieldsOf(form, button) {
  return [...new FormData(form, button)].map(([name, value]) => [name, String(value)]);
}

/**
 * The fields that differ from how the page came.
 * @param {HTMLFormElement} form
 */
function changesIn(form) {
  const untouched = /** @type {HTMLFormElement} */ (form.cloneNode(true));
  untouched.reset();
  const first = new FormData(untouched);
  return fieldsOf(form).filter(([name, value]) => first.get(name) !== value);
}

/**
 * With `data-sends-changes`, an old page cannot take back what another screen has changed since.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
function bodyOf(form, button) {
  if (!("sendsChanges" in form.dataset)) return new URLSearchParams(fieldsOf(form, button));
  /** @type {HTMLInputElement[]} */
  const hidden = all("[type=hidden]", form);
  return new URLSearchParams([...changesIn(form), ...hidden.map(({ name, value }) => [name, value])]);
}

/**
 * @param {HTMLFormElement} form
 * @param {string} address
 */
function leave(form, address) {
  isLeaving = true;
  if (new URL(address, location.href).href === location.href.split("#")[0]) location.reload();
  // Back must not lead to a draft that is saved already.
  else if (drafts.includes(form)) location.replace(address);
  else location.assign(address);
}

on("submit", "form[method=post]", async (element, event) => {
  const form = /** @type {HTMLFormElement} */ (element);
  if (event.defaultPrevented) return;
  event.preventDefault();
  if (form.ariaBusy === "true" || isLeaving) return;
  const wouldLose = drafts.some((draft) => draft !== form && changesIn(draft).length > 0);
  if (wouldLose && !confirm("What you typed on this page is not saved. Go on without it?")) return form.reset();
  form.ariaBusy = "true";
  form.querySelector(":scope > .complaint")?.remove();
  const waiting = setTimeout(() => event.submitter?.classList.add("waiting"), 300);
  try {
    const answer = await post(form.getAttribute("action") ?? "", bodyOf(form, event.submitter), 300);
    form.querySelector(".revealed")?.remove();
    if (answer.reveal) form.append(make("code", "revealed", answer.reveal));
    else leave(form, answer.location);
  } catch (error) {
    if (form.classList.contains("inline")) toast(explain(error));
    else
      Object.assign(form.appendChild(make("p", "complaint", explain(error))), { role: "alert" }).scrollIntoView({
        block: "nearest",
      });
  }
  clearTimeout(waiting);
  event.submitter?.classList.remove("waiting");
  form.ariaBusy = "false";
});

on("change", "form[data-submits-itself]", (form) => /** @type {HTMLFormElement} */ (form).requestSubmit());

for (const draft of drafts)
  addEventListener("beforeunload", (event) => !isLeaving && changesIn(draft).length > 0 && event.preventDefault());
addEventListener("pageshow", () => {
  isLeaving = false;
});

// The second half of a double tap would log a second set, or delete the row that has slid under the finger.
// That row may be on a page that has loaded in between.
addEventListener(
  "click",
  (event) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (event.detail === 0 || !button || !("once" in button.dataset || (button.form && button.type === "submit")))
      return;
    const [time, x, y] = JSON.parse(sessionStorage.getItem("last-tap") ?? "[]");
    if (Math.abs(Date.now() - time) < DOUBLE_TAP_MS && Math.hypot(event.clientX - x, event.clientY - y) < 24) {
      event.preventDefault();
      event.stopPropagation();
    } else sessionStorage.setItem("last-tap", JSON.stringify([Date.now(), event.clientX, event.clientY]));
  },
  { capture: true },
);
