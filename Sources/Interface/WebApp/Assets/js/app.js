// What every page does.
import "./away/packing.js";
import "./cookies.js";
import "./dialogs.js";
import "./double-tap.js";
import "./doubts.js";
import "./forms.js";
import "./importing.js";
import "./live-parts.js";
import "./outbox.js";
import "./readout.js";
import "./remote.js";
import "./reveal.js";
import "./waiting-banners.js";

const NOTICE_MS = 5000;
const NOTICE_WITH_UNDO_MS = 20_000;

document.body.classList.toggle("web-bluetooth", "bluetooth" in navigator);
document.body.classList.toggle("quick-look", document.createElement("a").relList.supports("ar"));

const notice = document.querySelector(".toast");
if (notice) {
  const hasUndo = notice.querySelector("form") !== null;
  setTimeout(() => notice.remove(), hasUndo ? NOTICE_WITH_UNDO_MS : NOTICE_MS);
}
