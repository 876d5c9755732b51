// Selects a stretch of a ride. The hub draws it, and works out its figures.
import { make, morph, on, one } from "./dom.js";
import { getText } from "./hub.js";

const timeline = one(".timeline");
const band = make("div", "band");
/** @type {number | undefined} */
let anchor;

/** The rest of the page stays, and with it any notes that are being typed. */
async function redraw() {
  const query = location.search;
  const markup = await getText(`${location.pathname}/analysis${query}`);
  if (markup !== null && query === location.search) morph(one("#analysis"), markup);
}

/** @param {string} address */
function go(address) {
  history.pushState(null, "", address);
  return redraw();
}

/** @param {number[]} shares Of the stretch that is shown. */
function zoom(shares) {
  const [from, to] = [Number(timeline.dataset.from), Number(timeline.dataset.to)];
  const [start, end] = shares.map((share) => Math.round(from + share * (to - from)));
  // At either end of the ride the stretch keeps its length.
  const first = Math.max(0, Math.min(start, Number(timeline.dataset.seconds) - (end - start)));
  go(`?from=${first}&to=${first + Math.max(2, end - start)}`);
}

timeline.addEventListener("pointerdown", (event) => {
  anchor = event.clientX;
});
timeline.addEventListener("pointermove", (event) => {
  if (anchor === undefined) return;
  band.style.left = `${Math.min(anchor, event.clientX) - timeline.getBoundingClientRect().left}px`;
  band.style.width = `${Math.abs(event.clientX - anchor)}px`;
  timeline.append(band);
});
for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
  addEventListener(type, (event) => {
    const ends = [anchor ?? event.clientX, event.clientX].sort((a, b) => a - b);
    anchor = undefined;
    band.remove();
    if (type === "pointercancel" || ends[1] - ends[0] < 12) return;
    const plot = one(".chart > svg", timeline).getBoundingClientRect();
    zoom(ends.map((x) => Math.max(0, Math.min(1, (x - plot.left) / plot.width))));
  });
}
timeline.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
  /** @type {Record<string, number[]>} */
  const moves = {
    "+": [0.25, 0.75],
    "=": [0.25, 0.75],
    "-": [-0.5, 1.5],
    ArrowLeft: [-0.5, 0.5],
    ArrowRight: [0.5, 1.5],
  };
  if (moves[key] && !ctrlKey && !metaKey && !altKey) zoom(moves[key]);
});
on("click", "#analysis a", async (link, event) => {
  event.preventDefault();
  await go(link.getAttribute("href") ?? "");
  one("#analysis").scrollIntoView();
});
addEventListener("popstate", redraw);
