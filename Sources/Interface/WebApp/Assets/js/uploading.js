// Sends files to the hub one by one, with a dialog that shows how far it has come.
import { getJSON, personHeader } from "./hub.js";
import { UploadDialog } from "./upload-dialog.js";

/** @typedef {{ file: File, path: string }} Upload The path is longer than the name for a file found in a folder. */

/**
 * @typedef {object} Report
 * @property {string[]} errors
 * @property {string[]} warnings
 * @property {string} [id] Of the import, which goes back to the hub with the next file.
 * @property {string} [summary] Of all its files so far.
 * @property {string} [undo]
 * @property {{ text: string, suggestion: string }} [question] The hub must know whose records these are.
 */

const IMPORT_ADDRESS = "/api/import";
const PROGRESS_MS = 700;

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
  return answer.error ? { ...failure(answer.error), question: answer.question } : answer;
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
 * Sends it again with a name, if the hub asks for one.
 * @param {string} address With a query.
 * @param {File} file
 * @param {(sentBytes: number) => void} onProgress
 */
async function sendAndAnswer(address, file, onProgress) {
  const report = await send(address, file, onProgress);
  const name = report.question ? prompt(report.question.text, report.question.suggestion) : null;
  return name ? send(`${address}&person=${encodeURIComponent(name)}`, file, onProgress) : report;
}

/**
 * An archive takes the hub a while, even after all of it is sent.
 * @param {File} file
 * @param {UploadDialog} dialog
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
  const dialog = new UploadDialog(address === IMPORT_ADDRESS ? "Import" : "Restore", totalBytes);

  /** @type {import("./upload-dialog.js").Outcome} */
  const outcome = { summary: "", errors: [], warnings: [], undo: "" };
  let doneBytes = 0;
  let importID = "";
  for (const { file, path } of uploads) {
    dialog.showActivity(file.name);
    const watcher = setInterval(() => showFilesRead(file, dialog), PROGRESS_MS);
    const query = new URLSearchParams({
      name: path,
      found: path === file.name ? "" : "yes",
      several: uploads.length > 1 ? "yes" : "",
      import: importID,
    });
    const report = await sendAndAnswer(`${address}?${query}`, file, (sentBytes) => {
      dialog.bar.value = doneBytes + sentBytes;
    });
    clearInterval(watcher);

    doneBytes += file.size;
    importID = report.id || importID;
    outcome.summary = report.summary || outcome.summary;
    outcome.undo = report.undo || outcome.undo;
    outcome.errors.push(...report.errors);
    outcome.warnings.push(...report.warnings);
  }
  dialog.finish(outcome);
}
