// Browsers play nothing until the first tap or key.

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
  if (audio?.state !== "running" || !sound.isOn) return;
  const tone = new OscillatorNode(audio, { frequency: hertz });
  const volume = new GainNode(audio, { gain: 0.3 });
  volume.gain.setTargetAtTime(0, audio.currentTime + seconds, 0.02);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + seconds + 0.2);
}

function unlock() {
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

for (const type of ["click", "keydown"]) addEventListener(type, unlock);
// The tap that opened this page counts in some browsers.
if (navigator.userActivation?.hasBeenActive) unlock();
