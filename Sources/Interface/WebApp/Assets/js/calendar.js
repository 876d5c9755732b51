// Dragging a planned ride to another day. Its dialog does the same for fingers and keys.
import { on, one, toast } from "./dom.js";
import { explain, post } from "./hub.js";

let dragged = "";

on("click", ".add", (button) => {
  /** @type {HTMLInputElement} */
  const day = one("#add [name=day]");
  day.value = button.closest("li")?.dataset.day ?? "";
});
on("dragstart", "[data-planned]", (entry, event) => {
  dragged = entry.dataset.planned ?? "";
  event.dataTransfer?.setData("text/plain", "");
});
on("dragend", "[data-planned]", () => {
  dragged = "";
});
on("dragover", "[data-day]", (_, event) => dragged && event.preventDefault());
on("drop", "[data-day]", (cell, event) => {
  if (!dragged) return;
  event.preventDefault();
  post(`/calendar/${dragged}/change?day=${cell.dataset.day}`).then(
    () => location.reload(),
    (error) => toast(explain(error)),
  );
});
