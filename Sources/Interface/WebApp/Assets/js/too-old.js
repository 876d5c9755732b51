// Tells a browser that is too old. It is a plain script in old syntax, so that it runs where nothing else does.

/** @param {string} text */
function tellTooOld(text) {
  if (document.getElementById("too-old")) return;
  const notice = document.createElement("p");
  notice.id = "too-old";
  notice.className = "banner alarm";
  notice.setAttribute("role", "alert");
  notice.textContent = text;
  document.body.insertBefore(notice, document.body.firstChild);
}

function isTooOldForAnyPage() {
  if (!("CSS" in window)) return true;
  const isSafari = navigator.vendor.indexOf("Apple") === 0;
  // They came with Safari 15 and with Chromium 79.
  return isSafari ? !CSS.supports("aspect-ratio", "1") : !CSS.supports("width", "min(1px, 1em)");
}

function tellOfThisPage() {
  tellTooOld("This page needs a newer browser. Riding works here; use a phone or a computer for the rest.");
}

if (isTooOldForAnyPage()) {
  tellTooOld("This browser is too old for paincave. It needs Safari 15 or Chrome 79, as in a TV from 2021.");
} else if (!("replaceChildren" in document.body)) {
  // An older TV cannot run every page's scripts.
  addEventListener("error", tellOfThisPage);
}
