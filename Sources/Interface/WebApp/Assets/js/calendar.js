// Dragging a planned ride to another day. Its dialog does the same for fingers and keys.
import { on, one, toast } from "./dom.js";
import { explain, post } from "./hub.js";

/** The planned ride that is being dragged, or nothing. */
let draggedID = "";

on("click", ".add", (button) => {
  /** @type {HTMLInputElement} */
  const dayField = one("#add [name=day]");
  dayField.value = button.closest("li")?.dataset.day ?? "";
});

on("dragstart", "[data-planned]", (entry, event) => {
  draggedID = entry.dataset.planned ?? "";
  // compat: An iPhone starts no drag. Some other browsers start none that carries no data.
  event.dataTransfer?.setData("text/plain", "");
});

on("dragend", "[data-planned]", () => {
  draggedID = "";
});

on("dragover", "[data-day]", (_, event) => {
  if (draggedID) event.preventDefault();
});

on("drop", "[data-day]", async (cell, event) => {
  if (!draggedID) return;
  event.preventDefault();
  try {
    await post(`/calendar/${draggedID}/change?day=${cell.dataset.day}`);
    location.reload();
  } catch (error) {
    toast(explain(error));
  }
});
