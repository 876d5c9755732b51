// The hub says once a second where the rider is. This fills in the frames between, and rounds the corners.
import { clamp } from "../numbers.js";

/** @typedef {import("../feed.js").Road} Road */
/** @typedef {NonNullable<Road["trail"]>} Trail */

/** With no news for longer, the rider comes to a stop. */
const LONGEST_GUESS_SECONDS = 1.5;
/** An error larger than this, as after a locked phone, is mended with a jump. */
const JUMP_METRES = 20;
/** The share of a smaller error that is ridden off in a second. */
const CATCH_UP_RATE = 1.5;
const SMOOTHING_OFFSETS_METRES = [-2.4, -1.2, 0, 1.2, 2.4];

export class Glide {
  /** @type {Trail} */
  trail = [];
  /** How far along the ride the rider is drawn. */
  metres = 0;
  #heard = { metres: -1, speed: 0, at: 0 };

  get hasTrail() {
    return this.trail.length >= 2;
  }

  /**
   * @param {Road} road
   * @param {boolean} isRiding
   */
  hear(road, isRiding) {
    this.trail = road.trail || [];
    this.#heard.speed = isRiding ? road.speed_m_per_s : 0;
    if (road.metres === this.#heard.metres) return;
    this.#heard.metres = road.metres;
    this.#heard.at = performance.now();
  }

  /** @param {number} seconds Since the last frame. */
  advance(seconds) {
    const heard = this.#heard;
    const age = (performance.now() - heard.at) / 1000;
    const guessedMetres = heard.metres + heard.speed * Math.min(age, LONGEST_GUESS_SECONDS);
    const error = guessedMetres - this.metres;
    if (Math.abs(error) > JUMP_METRES) {
      this.metres += error;
      return;
    }
    const speed = age < LONGEST_GUESS_SECONDS ? heard.speed : 0;
    const correction = error * Math.min(1, seconds * CATCH_UP_RATE);
    // The rider never rolls backward.
    this.metres += Math.max(0, speed * seconds + correction);
  }

  /**
   * The mean of the road round that distance, which cuts each corner a little.
   * @param {number} metres
   */
  place(metres) {
    const samples = SMOOTHING_OFFSETS_METRES.map((offset) => placeOnTrail(this.trail, metres + offset));
    const meanOf = (/** @type {number} */ axis) => {
      const sum = samples.reduce((total, sample) => total + sample[axis], 0);
      return sum / samples.length;
    };
    return [meanOf(0), meanOf(1), meanOf(2)];
  }
}

/**
 * @param {Trail} trail
 * @param {number} metres
 */
function placeOnTrail(trail, metres) {
  const [[firstMetres], [secondMetres]] = trail;
  const spacing = secondMetres - firstMetres;
  // Just short of the last point, so that there is always a next one.
  const position = clamp((metres - firstMetres) / spacing, 0, trail.length - 1.001);
  const index = Math.floor(position);
  const share = position - index;
  const [, ...before] = trail[index];
  const [, ...after] = trail[index + 1];
  return before.map((value, axis) => value + (after[axis] - value) * share);
}
