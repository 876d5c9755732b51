// Sends files to the hub one by one, with a dialog that shows how far it has come.
import { closeDialog, openDialog } from "./dialogs.js";
import { make } from "./dom.js";
import { getJSON, personHeader } from "./hub.js";

/** @typedef {{ file: File, path: string }} Upload The path is longer than the name for a file found in a folder. */

/**
 * @typedef {object} Report
 * @property {string[]} errors
 * @property {string[]} warnings
 * @property {string} [tally] The hub's count so far, which goes back to it with the next file.
 * @property {string} [summary] That count in words.
 */

const IMPORT_ADDRESS = "/api/import";
const PROGRESS_MS = 700;

class ProgressDialog {
  bar = make("progress", "");
  status = make("p", "waiting");
  problems = make("ul", "rows");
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

  /** @param {Report} report */
  addProblems(report) {
    for (const line of report.errors) this.problems.append(make("li", "complaint", line));
    for (const line of report.warnings) this.problems.append(make("li", "muted", line));
  }

  /** @param {string} summary */
  finish(summary) {
    this.bar.remove();
    this.status.classList.remove("waiting");
    this.status.setAttribute("role", "status");
    this.status.textContent = summary;
    const doneButton = make("button", "button primary", "Done");
    doneButton.onclick = () => closeDialog(this.dialog);
    this.content.append(doneButton, this.problems);
    this.dialog.addEventListener("close", () => location.reload());
  }
}

/**
 * @param {XMLHttpRequest} request One that has ended.
 * @param {File} file
 * @returns {Report}
 */
function reportIn(request, file) {
  const failure = (/** @type {string} */ reason) => ({ errors: [`${file.name}: ${reason}`], warnings: [] });
  const isJSON = request.getResponseHeader("Content-Type") === "application/json";
  if (!isJSON) return failure(request.response || "paincave cannot be reached.");
  const answer = JSON.parse(request.response);
  return answer.error ? failure(answer.error) : answer;
}

/**
 * Not with `fetch`, which cannot tell how much it has sent.
 * @param {string} address
 * @param {File} file
 * @param {(sentBytes: number) => void} onProgress
 * @returns {Promise<Report>}
 */
function send(address, file, onProgress) {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.upload.addEventListener("progress", (event) => onProgress(event.loaded));
    request.onloadend = () => resolve(reportIn(request, file));
    request.open("POST", address);
    for (const [name, value] of Object.entries(personHeader)) request.setRequestHeader(name, value);
    request.send(file);
  });
}

/**
 * An archive takes the hub a while, even after all of it is sent.
 * @param {File} file
 * @param {ProgressDialog} dialog
 */
async function showFilesRead(file, dialog) {
  const progress = await getJSON("/api/import/progress");
  if (progress && progress.files) dialog.showActivity(`${file.name}: ${progress.files} files read`);
}

/**
 * @param {Upload[]} uploads
 * @param {string} [address]
 */
export async function uploadAll(uploads, address = IMPORT_ADDRESS) {
  if (uploads.length === 0) return;
  const totalBytes = uploads.reduce((sum, { file }) => sum + file.size, 0);
  const dialog = new ProgressDialog(address === IMPORT_ADDRESS ? "Import" : "Restore", totalBytes);
  let doneBytes = 0;
  let tally = "";
  let summary = "";
  for (const { file, path } of uploads) {
    dialog.showActivity(file.name);
    const watcher = setInterval(() => showFilesRead(file, dialog), PROGRESS_MS);
    const isFromFolder = path !== file.name;
    const query = new URLSearchParams({ name: path, found: isFromFolder ? "yes" : "", tally });
    const report = await send(`${address}?${query}`, file, (sentBytes) => {
      dialog.bar.value = doneBytes + sentBytes;
    });
    clearInterval(watcher);
    doneBytes += file.size;
    tally = report.tally || tally;
    summary = report.summary || summary;
    dialog.addProblems(report);
  }
  dialog.finish(summary);
}
