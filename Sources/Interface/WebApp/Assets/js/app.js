// What every page does: dialogs, and parts that keep themselves fresh.
import { all, morph, on, one } from "./dom.js";
import { getJSON, getText, personID } from "./hub.js";
import "./forms.js";
import "./importing.js";
import "./outbox.js";
import "./readout.js";

// biome-ignore lint/suspicious/noDocumentCookie: The Cookie Store API needs HTTPS.
document.cookie = `paincave_utc_offset=${-60 * new Date().getTimezoneOffset()}; Path=/; Max-Age=31536000; SameSite=Lax`;

// A link can carry no header, so it takes the screen back for the person whom this page shows.
for (const type of /** @type {const} */ (["pointerdown", "click"]))
  on(type, "a[href]", () => {
    const own = `paincave_person=${personID}`;
    if (!document.querySelector("#person") || document.cookie.split("; ").includes(own)) return;
    // biome-ignore lint/suspicious/noDocumentCookie: As above.
    document.cookie = `${own}; Path=/; Max-Age=31536000; SameSite=Lax`;
  });

document.body.classList.toggle("web-bluetooth", "bluetooth" in navigator);

on("click", "[data-closes], [data-opens]", (button) => {
  button.closest("dialog")?.close();
  if (button.dataset.opens) /** @type {HTMLDialogElement} */ (one(`#${button.dataset.opens}`)).showModal();
});

// Pictures that take a while to draw come one by one, after the page.
(async () => {
  for (const part of all("[data-lazy]")) morph(part, (await getText(part.dataset.lazy ?? "")) ?? "");
})();

const notice = document.querySelector(".toast");
setTimeout(() => notice?.remove(), notice?.querySelector("form") ? 20000 : 5000);

async function refresh() {
  for (const part of all("[data-live]")) {
    if (document.hidden || part.closest("dialog:not([open])")) continue;
    const markup = await getText(part.dataset.live ?? "");
    if (markup !== null) morph(part, markup);
  }
  setTimeout(refresh, 1000);
}

if (document.querySelector("[data-live]")) setTimeout(refresh, 500);

// A page about today that was left open overnight.
const loadedOn = new Date().toDateString();
async function turnTheDay() {
  if (new Date().toDateString() !== loadedOn && (await getJSON("/api/ride"))) location.reload();
}
if (document.querySelector("[data-daily]")) {
  setInterval(turnTheDay, 30_000);
  document.addEventListener("visibilitychange", turnTheDay);
}
