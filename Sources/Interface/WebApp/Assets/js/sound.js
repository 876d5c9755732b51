// Browsers play nothing until the first tap or key.

const VOLUME = 0.3;
/** A tone that stopped at once would click. */
const FADE_SECONDS = 0.02;
const SILENT_AFTER_SECONDS = 0.2;

/** @type {AudioContext | undefined} */
let audio;

export const sound = {
  get isOn() {
    return localStorage.getItem("beeps") !== "off";
  },
  set isOn(isOn) {
    localStorage.setItem("beeps", isOn ? "on" : "off");
  },
};

/**
 * @param {number} hertz
 * @param {number} seconds
 */
export function beep(hertz, seconds) {
  if (!audio || audio.state !== "running" || !sound.isOn) return;
  const tone = new OscillatorNode(audio, { frequency: hertz });
  const volume = new GainNode(audio, { gain: VOLUME });
  volume.gain.setTargetAtTime(0, audio.currentTime + seconds, FADE_SECONDS);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + seconds + SILENT_AFTER_SECONDS);
}

function unlock() {
  if (!audio) audio = new AudioContext();
  audio.resume().catch(() => {});
}

addEventListener("click", unlock);
addEventListener("keydown", unlock);
// The tap that opened this page counts in some browsers.
if ("userActivation" in navigator && navigator.userActivation.hasBeenActive) unlock();
