// Brings the chosen step of each ladder into view.
import { all, one } from "./dom.js";

for (const strip of all(".steps-strip")) {
  const chosen = one(":checked", strip).getBoundingClientRect();
  const frame = strip.getBoundingClientRect();
  strip.scrollLeft += chosen.left - frame.left - (frame.width - chosen.width) / 2;
}
