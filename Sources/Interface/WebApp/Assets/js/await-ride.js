import { followRide } from "./feed.js";

let isLeaving = false;

followRide(
  (snapshot) => {
    if (snapshot.state === "idle" || isLeaving) return;
    isLeaving = true;
    location.reload();
  },
  () => {},
);
