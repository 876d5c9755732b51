// What every page does: forms, dialogs and parts that keep themselves fresh.
import { all, make, morph, on, one, toast } from "./dom.js";
import { explain, get, post } from "./hub.js";
import "./importing.js";
import "./outbox.js";
import "./readout.js";

// biome-ignore lint/suspicious/noDocumentCookie: The Cookie Store API needs HTTPS.
document.cookie = `paincave_utc_offset=${-60 * new Date().getTimezoneOffset()}; Path=/; Max-Age=31536000; SameSite=Lax`;

document.body.classList.toggle("web-bluetooth", "bluetooth" in navigator);

on("submit", "form[method=post]", async (element, event) => {
  const form = /** @type {HTMLFormElement} */ (element);
  if (event.defaultPrevented) return;
  event.preventDefault();
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  form.querySelector(".complaint")?.remove();
  const waiting = setTimeout(() => event.submitter?.classList.add("waiting"), 300);
  try {
    const fields = [...new FormData(form, event.submitter)].map(([name, value]) => [name, String(value)]);
    const answer = await post(form.getAttribute("action") ?? "", new URLSearchParams(fields), 300);
    form.querySelector(".revealed")?.remove();
    if (answer.reveal) form.append(make("code", "revealed", answer.reveal));
    else if (new URL(answer.location, location.href).href === location.href.split("#")[0]) location.reload();
    else location.assign(answer.location);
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
on("click", "[data-closes], [data-opens]", (button) => {
  button.closest("dialog")?.close();
  if (button.dataset.opens) /** @type {HTMLDialogElement} */ (one(`#${button.dataset.opens}`)).showModal();
});

// Pictures that take a while to draw come one by one, after the page.
(async () => {
  for (const part of all("[data-lazy]")) morph(part, (await (await get(part.dataset.lazy ?? ""))?.text()) ?? "");
})();

const notice = document.querySelector(".toast");
setTimeout(() => notice?.remove(), notice?.querySelector("form") ? 20000 : 5000);

async function refresh() {
  for (const part of all("[data-live]")) {
    if (document.hidden || part.closest("dialog:not([open])")) continue;
    const markup = await (await get(part.dataset.live ?? ""))?.text().catch(() => undefined);
    if (markup !== undefined) morph(part, markup);
  }
  setTimeout(refresh, 1000);
}

if (document.querySelector("[data-live]")) setTimeout(refresh, 500);
