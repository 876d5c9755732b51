// Notices when the phone has come to trust the hub, and then takes it to the secure address.
import { all, one } from "./dom.js";

const RETRY_MS = 1500;

/** @param {HTMLElement} form */
async function watch(form) {
  try {
    // The answer cannot be read from here. That it comes at all shows that the certificate was taken.
    await fetch(`${form.dataset.secureAddress}/certificate`, { mode: "no-cors", credentials: "omit" });
    one("button", form).click();
  } catch {
    setTimeout(() => watch(form), RETRY_MS);
  }
}

for (const form of all("[data-secure-address]")) watch(form);
