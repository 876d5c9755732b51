// Dragging a routine's exercises into order, by finger or mouse. The arrow keys do the same.
import { all, on, one, toast } from "./dom.js";
import { explain, post } from "./hub.js";

const FOCUS_KEY = "moved-subject";

const list = one("[data-order-path]");
const orderAtFirst = order();

function order() {
  const rows = all("[data-subject]", list);
  return rows.map((row) => row.dataset.subject).join(" ");
}

/** The page is loaded again, since the hub may have parted a pair. */
async function save() {
  if (order() === orderAtFirst) return;
  try {
    await post(list.dataset.orderPath ?? "", new URLSearchParams({ order: order() }));
    location.reload();
  } catch (error) {
    toast(explain(error));
  }
}

/** @param {Element} row */
function middleOf(row) {
  const { top, height } = row.getBoundingClientRect();
  return top + height / 2;
}

/**
 * The row's neighbours are moved, because moving the row itself would end its hold on the pointer.
 * @param {Element} row
 * @param {number} y
 */
function follow(row, y) {
  while (row.nextElementSibling && y > middleOf(row.nextElementSibling)) row.before(row.nextElementSibling);
  while (row.previousElementSibling && y < middleOf(row.previousElementSibling)) row.after(row.previousElementSibling);
}

on("pointerdown", ".grip", (grip, event) => {
  const row = grip.closest("li");
  if (!row) return;
  grip.setPointerCapture(event.pointerId);
  row.classList.add("dragged");
  grip.onpointermove = (move) => {
    follow(row, move.clientY);
    row.scrollIntoView({ block: "nearest" });
  };
  grip.onlostpointercapture = () => {
    grip.onpointermove = null;
    row.classList.remove("dragged");
    save();
  };
});

on("keydown", ".grip", (grip, event) => {
  const row = grip.closest("li");
  if (!row || !["ArrowUp", "ArrowDown"].includes(event.key)) return;
  event.preventDefault();
  if (event.key === "ArrowUp") row.after(row.previousElementSibling ?? "");
  else row.before(row.nextElementSibling ?? "");
  sessionStorage.setItem(FOCUS_KEY, row.dataset.subject ?? "");
  save();
});

const movedRow = all("[data-subject]", list).find((row) => row.dataset.subject === sessionStorage.getItem(FOCUS_KEY));
if (movedRow) one(".grip", movedRow).focus();
sessionStorage.removeItem(FOCUS_KEY);
