// Turns the "no ride yet" page into the ride screen when a ride is opened anywhere.
import { followEveryone } from "./feed.js";

let isLeaving = false;

/** @param {import("./feed.js").Snapshot[]} rides */
function reloadOnRide(rides) {
  if (rides.length === 0 || isLeaving) return;
  isLeaving = true;
  location.reload();
}

followEveryone(reloadOnRide, () => {});
