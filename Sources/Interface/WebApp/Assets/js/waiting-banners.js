// Says what still waits in this browser, once it is clear that it is not getting through.
import { make, toast } from "./dom.js";
import { discard, isHubAway, outbox, waiting } from "./outbox.js";

/** @typedef {import("./outbox.js").QueuedChange} QueuedChange */

const place = make("div", "stack");
let shown = "";

/** "3 sets wait on this screen." */
export function waitingText() {
  const ids = new Set();
  for (const { change, fields } of waiting()) {
    if (change === "undo") ids.delete(fields.id);
    else if (fields.id) ids.add(fields.id);
  }
  if (ids.size === 0) return "Your changes wait on this screen.";
  return ids.size === 1 ? "1 set waits on this screen." : `${ids.size} sets wait on this screen.`;
}

/**
 * Enough to enter it again by hand.
 * @param {Record<string, string>} fields
 */
function textOfSet({ amount, weight, side, name }) {
  const added = Number(weight) ? `with a weight of ${weight}` : "";
  return ["A set of", amount, name, side, added].filter(Boolean).join(" ");
}

/** @param {QueuedChange} refused */
function bannerOf(refused) {
  const { day } = refused.fields;
  const what = refused.change === "log" ? textOfSet(refused.fields) : "A change";
  const button = make("button", "button", "Discard");
  button.onclick = () => toast("Discarded.", { label: "Undo", act: discard(refused) });
  const text = make("span", "", make("b", "", `${what} on ${day} is not saved.`), ` ${refused.refusal}`);
  return make("div", "banner alarm", text, button);
}

function show() {
  const banners = waiting()
    .filter((queued) => queued.refusal)
    .map(bannerOf);
  if (isHubAway && waiting().length > 0) {
    const text = make("span", "", make("b", "", waitingText()), " All is saved when paincave is back in reach.");
    banners.unshift(make("div", "banner", text));
  }
  // Left as they are, so that no tap is lost.
  const texts = banners.map((banner) => banner.textContent).join();
  if (texts === shown) return;
  shown = texts;
  place.textContent = "";
  place.append(...banners);

  const main = document.querySelector("header.top + main");
  if (main && banners.length > 0) main.prepend(place);
  else place.remove();
}

place.id = "waiting";
outbox.addEventListener("change", show);
show();
