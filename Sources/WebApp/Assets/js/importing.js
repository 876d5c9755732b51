// Files come in by a button or by dropping them, or whole folders, on any page.
import { make, on } from "./dom.js";
import { explain, post } from "./hub.js";

/** @param {File[]} files */
async function upload(files) {
  if (files.length === 0) return;
  const progress = Object.assign(make("progress", ""), { max: files.length, ariaLabel: "Progress" });
  const status = make("p", "waiting");
  const problems = make("ul", "rows");
  const title = make("h2", "", "Importing");
  const content = make("div", "stack", progress, status, problems);
  const dialog = document.body.appendChild(make("dialog", "", title, content));
  dialog.ariaLabel = "Import";
  dialog.showModal();
  let added = 0;
  for (const [index, file] of files.entries()) {
    status.textContent = file.name;
    try {
      const report = await post(`/api/import?name=${encodeURIComponent(file.name)}`, file, 3600);
      added += report.workouts;
      for (const line of [...report.errors, ...report.warnings]) problems.append(make("li", "", line));
    } catch (error) {
      problems.append(make("li", "", `${file.name}: ${explain(error)}`));
    }
    progress.value = index + 1;
  }
  status.className = "";
  status.textContent = `Added ${added}.`;
  content.appendChild(make("button", "button primary", "Done")).onclick = () => dialog.close();
  dialog.onclose = () => location.reload();
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile)
    return [await new Promise((done, fail) => /** @type {FileSystemFileEntry} */ (entry).file(done, fail))];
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
  if (input instanceof HTMLInputElement) upload([...(input.files ?? [])]);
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
    const entry = item.webkitGetAsEntry();
    return entry ? filesIn(entry) : [item.getAsFile()].filter((file) => file !== null);
  });
  upload((await Promise.all(found)).flat());
});
