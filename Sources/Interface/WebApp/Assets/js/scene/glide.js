// The hub says once a second where a rider is. This fills in the frames between, and rounds the corners.
import { clamp } from "../numbers.js";

/** @typedef {import("../feed.js").Trail} Trail */

/** With no news for longer, the rider comes to a stop. */
const LONGEST_GUESS_SECONDS = 1.5;
/** An error larger than this, as after a locked phone, is mended with a jump. */
const JUMP_METRES = 20;
/** The share of a smaller error that is ridden off in a second. */
const CATCH_UP_RATE = 1.5;
const SMOOTHING_OFFSETS_METRES = [-2.4, -1.2, 0, 1.2, 2.4];
/** A bike points from the road this far behind it to the road this far ahead. */
const AIM_METRES = 2.5;

export class Glide {
  /** @type {Trail} */
  trail = [];
  /** How far along the ride the rider is drawn. */
  metres = 0;
  #heard = { metres: -1, speed: 0, at: 0 };

  get heardMetres() {
    return this.#heard.metres;
  }

  /** In metres a second. */
  get speed() {
    return this.#heard.speed;
  }

  get hasTrail() {
    return this.trail.length >= 2;
  }

  /**
   * @param {{ metres: number, speed_m_per_s: number, trail?: Trail | null }} road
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
    const mean = [0, 0, 0];
    for (const offset of SMOOTHING_OFFSETS_METRES) {
      addPlaceOnTrail(this.trail, metres + offset, 1 / SMOOTHING_OFFSETS_METRES.length, mean);
    }
    return mean;
  }

  /**
   * Where the road is at that distance, and how it runs there. Its curvature is in radians to the left for each metre.
   * @param {number} metres
   */
  roadAt(metres) {
    const behind = this.place(metres - AIM_METRES);
    const place = this.place(metres);
    const ahead = this.place(metres + AIM_METRES);
    const turn = shorterTurn(headingBetween(place, ahead) - headingBetween(behind, place));
    return {
      place,
      heading: headingBetween(behind, ahead),
      climb: Math.atan2(ahead[1] - behind[1], 2 * AIM_METRES),
      curvature: turn / AIM_METRES,
    };
  }
}

/**
 * Radians anticlockwise from east.
 * @param {number[]} from
 * @param {number[]} to
 */
export function headingBetween(from, to) {
  return Math.atan2(from[2] - to[2], to[0] - from[0]);
}

/** @param {number} radians */
export function shorterTurn(radians) {
  return Math.atan2(Math.sin(radians), Math.cos(radians));
}

/**
 * @param {Trail} trail
 * @param {number} metres
 * @param {number} weight
 * @param {number[]} sum
 */
function addPlaceOnTrail(trail, metres, weight, sum) {
  const spacing = trail[1][0] - trail[0][0];
  // Just short of the last point, so that there is always a next one.
  const position = clamp((metres - trail[0][0]) / spacing, 0, trail.length - 1.001);
  const index = Math.floor(position);
  const share = position - index;
  for (let axis = 0; axis < 3; axis++) {
    const before = trail[index][axis + 1];
    sum[axis] += weight * (before + (trail[index + 1][axis + 1] - before) * share);
  }
}
