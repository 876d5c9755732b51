// Files come in by a button or by dropping them, or whole folders, on any page.
import { make, on } from "./dom.js";
import { getJSON, personHeader } from "./hub.js";

/** @typedef {{ file: File, path: string }} Upload */

/**
 * `fetch` cannot tell how much it has sent.
 * @param {string} address
 * @param {File} file
 * @param {(bytes: number) => void} onProgress
 * @returns {Promise<Record<string, any>>}
 */
function send(address, file, onProgress) {
  return new Promise((done) => {
    const request = new XMLHttpRequest();
    request.upload.addEventListener("progress", (event) => onProgress(event.loaded));
    request.onloadend = () => {
      const isJSON = request.getResponseHeader("Content-Type") === "application/json";
      const answer = isJSON
        ? JSON.parse(request.response)
        : { error: request.response || "paincave cannot be reached." };
      done(answer.error ? { errors: [`${file.name}: ${answer.error}`], warnings: [] } : answer);
    };
    request.open("POST", address);
    for (const [name, value] of Object.entries(personHeader)) request.setRequestHeader(name, value);
    request.send(file);
  });
}

/**
 * @param {Upload[]} uploads
 * @param {string} address
 */
async function upload(uploads, address = "/api/import") {
  if (uploads.length === 0) return;
  const max = uploads.reduce((sum, { file }) => sum + file.size, 1);
  const progress = Object.assign(make("progress", ""), { max, value: 0, ariaLabel: "Progress" });
  const [status, problems] = [make("p", "waiting"), make("ul", "rows")];
  const content = make("div", "stack", progress, status);
  const title = address === "/api/import" ? "Import" : "Restore";
  const dialog = document.body.appendChild(make("dialog", "", make("h2", "", title), content));
  dialog.ariaLabel = title;
  dialog.showModal();
  let [sent, tally, summary] = [0, "", ""];
  for (const { file, path } of uploads) {
    status.textContent = file.name;
    const watching = setInterval(async () => {
      const files = (await getJSON("/api/import/progress"))?.files;
      if (files && status.className) status.textContent = `${file.name}: ${files} files read`;
    }, 700);
    const query = new URLSearchParams({ name: path, found: path === file.name ? "" : "yes", tally });
    const report = await send(`${address}?${query}`, file, (bytes) => {
      progress.value = sent + bytes;
    });
    clearInterval(watching);
    [sent, tally, summary] = [sent + file.size, report.tally ?? tally, report.summary ?? summary];
    for (const line of report.errors) problems.append(make("li", "complaint", line));
    for (const line of report.warnings) problems.append(make("li", "muted", line));
  }
  progress.remove();
  Object.assign(status, { className: "", role: "status", textContent: summary });
  content.appendChild(make("button", "button primary", "Done")).onclick = () => dialog.close();
  content.append(problems);
  dialog.onclose = () => location.reload();
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Upload[]>}
 */
async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const leaf = /** @type {FileSystemFileEntry} */ (entry);
    return [{ file: await new Promise((done, fail) => leaf.file(done, fail)), path: entry.fullPath.slice(1) }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (batch.length === 0) return files;
    for (const child of batch) files.push(...(await filesIn(child)));
  }
}

on("change", "input[data-import]", (input) => {
  if (!(input instanceof HTMLInputElement)) return;
  const uploads = [...(input.files ?? [])].map((file) => ({ file, path: file.webkitRelativePath || file.name }));
  upload(uploads, input.dataset.import || undefined);
});
on("dragover", "html", (_, event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
on("dragleave", "html", () => document.body.classList.remove("dropping"));
on("drop", "html", async (_, event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.remove("dropping");
  const found = [...event.dataTransfer.items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry ? filesIn(entry) : file ? [{ file, path: file.name }] : [];
  });
  upload((await Promise.all(found)).flat());
});
