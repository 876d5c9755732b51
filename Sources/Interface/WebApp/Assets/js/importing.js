// Files come in by a button or by dropping them, or whole folders, on any page.
import { on } from "./dom.js";
import { uploadAll } from "./uploading.js";

/** @typedef {import("./uploading.js").Upload} Upload */

/**
 * A folder gives its entries a batch at a time.
 * @param {FileSystemDirectoryEntry} folder
 */
async function entriesIn(folder) {
  const reader = folder.createReader();
  const entries = [];
  while (true) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Upload[]>}
 */
async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const leaf = /** @type {FileSystemFileEntry} */ (entry);
    const file = await new Promise((resolve, reject) => leaf.file(resolve, reject));
    return [{ file, path: entry.fullPath.slice(1) }];
  }
  const files = [];
  for (const child of await entriesIn(/** @type {FileSystemDirectoryEntry} */ (entry))) {
    files.push(...(await filesIn(child)));
  }
  return files;
}

/** @param {DataTransferItem} item */
async function filesDroppedAs(item) {
  const entry = item.webkitGetAsEntry();
  if (entry) return filesIn(entry);
  const file = item.getAsFile();
  return file ? [{ file, path: file.name }] : [];
}

/**
 * What is being dragged, if that is files.
 * @param {DragEvent} event
 */
function draggedItems(event) {
  // compat: On an iPhone nothing is dragged.
  const { dataTransfer } = event;
  if (!dataTransfer || !dataTransfer.types.includes("Files")) return null;
  return [...dataTransfer.items];
}

on("change", "input[data-import]", (input) => {
  if (!(input instanceof HTMLInputElement) || !input.files) return;
  const uploads = Array.from(input.files, (file) => ({ file, path: file.webkitRelativePath || file.name }));
  uploadAll(uploads, input.dataset.import || undefined);
});

on("dragover", "html", (_, event) => {
  if (!draggedItems(event)) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});

on("dragleave", "html", () => document.body.classList.remove("dropping"));

on("drop", "html", async (_, event) => {
  const items = draggedItems(event);
  if (!items) return;
  event.preventDefault();
  document.body.classList.remove("dropping");
  const found = await Promise.all(items.map(filesDroppedAs));
  uploadAll(found.flat());
});
