// How much is drawn. On a slow screen it drops by itself, a step at a time, and stays down for the ride.

/** @typedef {{ name: string, hasShadows: boolean, hasSmallThings: boolean, sharpness: number }} Level */

/** @type {Level[]} */
const LEVELS = [
  { name: "full", hasShadows: true, hasSmallThings: true, sharpness: 1 },
  { name: "softer", hasShadows: true, hasSmallThings: true, sharpness: 0.75 },
  { name: "plain", hasShadows: false, hasSmallThings: true, sharpness: 0.75 },
  { name: "least", hasShadows: false, hasSmallThings: false, sharpness: 0.5 },
];
/** A phone that saves power draws 30 frames a second, and that is not slow. */
const SLOW_FRAME_SECONDS = 1 / 24;
const SECONDS_TO_JUDGE = 2;

export class Detail {
  #index = 0;
  /** @type {number[]} */
  #frames = [];
  #seconds = 0;

  /** @param {string | null} name Of a level to keep to. Any other leaves it to the screen's speed. */
  constructor(name) {
    this.isFixed = LEVELS.some((level) => level.name === name);
    if (this.isFixed) this.#index = LEVELS.findIndex((level) => level.name === name);
  }

  get level() {
    return LEVELS[this.#index];
  }

  /**
   * It goes by the median, so that the hitch of a new tile costs nothing.
   * @param {number} seconds That the last frame took.
   */
  noteFrame(seconds) {
    this.#frames.push(seconds);
    this.#seconds += seconds;
    if (this.#seconds < SECONDS_TO_JUDGE) return;
    const median = this.#frames.sort((a, b) => a - b)[this.#frames.length >> 1];
    if (median > SLOW_FRAME_SECONDS && !this.isFixed) this.#index = Math.min(this.#index + 1, LEVELS.length - 1);
    this.#frames = [];
    this.#seconds = 0;
  }
}
