import { make } from "./dom.js";

const FRAME_PIXELS = 2;
const FRAME_MS = 1000;

/**
 * Keeps the screen on, as far as this browser allows.
 * @param {() => void} sayUncertain Called when the screen may lock all the same.
 */
export function keepScreenOn(sayUncertain) {
  if (!("wakeLock" in navigator)) {
    sayUncertain();
    playUnseenVideo();
    return;
  }
  const requestLock = () => {
    if (!document.hidden) navigator.wakeLock.request("screen").catch(sayUncertain);
  };
  // The lock is lost whenever the page is hidden.
  document.addEventListener("visibilitychange", requestLock);
  requestLock();
}

/** Plain HTTP has no wake lock, but most browsers also stay on while a video plays. */
function playUnseenVideo() {
  const canvas = make("canvas", "");
  canvas.width = FRAME_PIXELS;
  canvas.height = FRAME_PIXELS;
  if (!("captureStream" in canvas)) return;
  setInterval(() => drawFrame(canvas), FRAME_MS);

  const video = make("video", "awake");
  video.muted = true;
  video.playsInline = true;
  video.setAttribute("aria-hidden", "true");
  video.srcObject = canvas.captureStream();
  document.body.append(video);

  // A browser may refuse to play until the first tap.
  const play = () => video.play().catch(() => {});
  document.addEventListener("click", play);
  document.addEventListener("visibilitychange", play);
  play();
}

/** @param {HTMLCanvasElement} canvas */
function drawFrame(canvas) {
  const pen = canvas.getContext("2d");
  if (pen) pen.fillRect(0, 0, FRAME_PIXELS, FRAME_PIXELS);
}
