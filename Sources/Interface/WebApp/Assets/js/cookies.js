// Tells the hub this screen's time zone and person.
import { on } from "./dom.js";
import { personID } from "./hub.js";

const SECONDS_IN_A_YEAR = 365 * 24 * 3600;

/**
 * @param {string} name
 * @param {string | number} value
 */
function setCookie(name, value) {
  // biome-ignore lint/suspicious/noDocumentCookie: The Cookie Store API needs HTTPS.
  document.cookie = `${name}=${value}; Path=/; Max-Age=${SECONDS_IN_A_YEAR}; SameSite=Lax`;
}

/** A link can carry no header, so it takes the screen back for the person whom this page shows. */
function takeScreenBack() {
  const canSwitchPerson = document.querySelector("#person") !== null;
  const isOwn = document.cookie.split("; ").includes(`paincave_person=${personID}`);
  if (canSwitchPerson && !isOwn) setCookie("paincave_person", personID);
}

setCookie("paincave_utc_offset", -60 * new Date().getTimezoneOffset());
// The name also gives the offset on other dates, such as an imported ride's.
setCookie("paincave_time_zone", Intl.DateTimeFormat().resolvedOptions().timeZone);
on("pointerdown", "a[href]", takeScreenBack);
on("click", "a[href]", takeScreenBack);
