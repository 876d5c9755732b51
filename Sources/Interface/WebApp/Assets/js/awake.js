import { make } from "./dom.js";

/**
 * Keeps the screen on. Plain HTTP has no wake lock, but most browsers also stay on while a video plays.
 * @param {() => void} sayUncertain
 */
export function keepScreenOn(sayUncertain) {
  if ("wakeLock" in navigator) {
    const request = () => document.hidden || navigator.wakeLock.request("screen").catch(sayUncertain);
    document.addEventListener("visibilitychange", request);
    request();
    return;
  }
  sayUncertain();
  const canvas = Object.assign(make("canvas", ""), { width: 2, height: 2 });
  if (!canvas.captureStream) return;
  const video = Object.assign(make("video", "awake"), { muted: true, playsInline: true, ariaHidden: "true" });
  setInterval(() => canvas.getContext("2d")?.fillRect(0, 0, 2, 2), 1000);
  video.srcObject = canvas.captureStream();
  document.body.append(video);
  const play = () => video.play().catch(() => {});
  for (const type of ["click", "visibilitychange"]) document.addEventListener(type, play);
  play();
}
