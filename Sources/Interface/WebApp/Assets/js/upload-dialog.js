// The dialog that shows how far an import or a restore has come, and then what came of it.
import { closeDialog, openDialog } from "./dialogs.js";
import { make } from "./dom.js";

/**
 * @typedef {object} Outcome
 * @property {string} summary
 * @property {string[]} errors What did not come in.
 * @property {string[]} warnings Notes on what did.
 * @property {string} undo The address that takes it all back, or none.
 */

/**
 * @param {string[]} lines
 * @param {string} className
 */
function listOf(lines, className) {
  return make("ul", "rows", ...lines.map((line) => make("li", className, line)));
}

/** @param {string} address */
function undoForm(address) {
  const form = make("form", "inline", make("button", "button", "Undo this import"));
  form.method = "post";
  form.setAttribute("action", address);
  return form;
}

export class UploadDialog {
  bar = make("progress", "");
  status = make("p", "waiting");
  content = make("div", "stack", this.bar, this.status);

  /**
   * @param {string} title
   * @param {number} totalBytes
   */
  constructor(title, totalBytes) {
    // The bar is never quite full, because the hub has yet to read what it was sent.
    this.bar.max = totalBytes + 1;
    this.bar.value = 0;
    this.bar.setAttribute("aria-label", "Progress");

    this.dialog = make("dialog", "", make("h2", "", title), this.content);
    this.dialog.setAttribute("aria-label", title);
    document.body.append(this.dialog);
    openDialog(this.dialog);
  }

  /** @param {string} text */
  showActivity(text) {
    const isFinished = !this.status.classList.contains("waiting");
    if (!isFinished) this.status.textContent = text;
  }

  /** @param {Outcome} outcome */
  finish({ summary, errors, warnings, undo }) {
    this.bar.remove();
    this.status.classList.remove("waiting");
    this.status.setAttribute("role", "status");
    this.status.textContent = summary;

    const doneButton = make("button", "button primary", "Done");
    doneButton.onclick = () => closeDialog(this.dialog);
    this.content.append(make("div", "actions", doneButton, undo ? undoForm(undo) : ""));

    if (errors.length > 0) this.content.append(make("h3", "", "Refused"), listOf(errors, "complaint"));
    if (warnings.length > 0) {
      const notes = make("details", "", make("summary", "", "Notes on what came in"), listOf(warnings, "muted"));
      notes.open = errors.length === 0;
      this.content.append(notes);
    }
    this.dialog.addEventListener("close", () => location.reload());
  }
}
