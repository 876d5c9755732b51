// Turns the "no ride yet" page into the ride screen when a ride is opened anywhere.
import { followRide } from "./feed.js";

let isLeaving = false;

/** @param {import("./feed.js").Snapshot} snapshot */
function reloadOnRide(snapshot) {
  if (snapshot.state === "idle" || isLeaving) return;
  isLeaving = true;
  location.reload();
}

followRide(reloadOnRide, () => {});
