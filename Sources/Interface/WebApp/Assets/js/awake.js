// Keeps the screen on, as far as this browser allows, and says once if it cannot.
import { make, toast } from "./dom.js";

const FRAME_PIXELS = 2;
const FRAME_MS = 1000;

/** @param {() => void} [noteMayLock] Called whenever it turns out that the screen may lock. */
export function keepScreenOn(noteMayLock = () => {}) {
  const warn = () => {
    noteMayLock();
    sayOnce();
  };
  const isChromium = navigator.userAgent.includes("Chrome/");
  if ("wakeLock" in navigator) holdLock(navigator.wakeLock, warn);
  else if (isChromium) playUnseenVideo();
  else warn();
}

/**
 * @param {WakeLock} wakeLock
 * @param {() => void} warn
 */
function holdLock(wakeLock, warn) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  // A rider who has started on the page before may never touch this one.
  const hint = make("div", "toast hint", "Tap to keep the screen on.");

  /** @param {() => void} onRefusal */
  async function request(onRefusal) {
    // compat: Only a browser that has a wake lock comes here.
    if (document.hidden || (lock && !lock.released)) return;
    try {
      // compat: The same.
      lock = await wakeLock.request("screen");
      hint.remove();
    } catch {
      onRefusal();
    }
  }

  // Safari refuses but for a tap or a key, so only a refusal then is final.
  const tryUnasked = () => request(() => document.body.append(hint));
  function tryAtTap() {
    hint.remove();
    request(warn);
  }
  for (const type of ["pointerup", "keyup"]) addEventListener(type, tryAtTap, { capture: true });
  // The lock is lost whenever the page is hidden.
  document.addEventListener("visibilitychange", tryUnasked);
  tryUnasked();
}

function sayOnce() {
  if (localStorage.getItem("told-of-locking")) return;
  localStorage.setItem("told-of-locking", "yes");
  if (isSecureContext) toast("This screen may lock by itself. Switch auto-lock off while you train.");
  else toast("This screen will lock by itself.", { label: "Keep it on", act: () => location.assign("/phone") });
}

/** Plain HTTP has no wake lock. Chromium stays on for a video, however small and silent; Safari does not. */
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
