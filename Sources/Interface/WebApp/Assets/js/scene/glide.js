// The hub says once a second where the rider is. This fills in the frames between, and rounds the corners.

/** @typedef {[metres: number, x: number, y: number, z: number]} TrailPoint */

export class Glide {
  /** @type {TrailPoint[]} */
  trail = [];
  metres = 0;
  #known = { metres: -1, speed: 0, at: 0 };

  /**
   * @param {{ metres: number, speed_m_per_s: number, trail: TrailPoint[] | null }} road
   * @param {boolean} isRiding
   */
  hear(road, isRiding) {
    this.trail = road.trail ?? [];
    if (road.metres !== this.#known.metres) this.#known = { metres: road.metres, speed: 0, at: performance.now() };
    this.#known.speed = isRiding ? road.speed_m_per_s : 0;
  }

  /** @param {number} seconds Since the last frame. */
  advance(seconds) {
    const { metres, speed, at } = this.#known;
    const age = (performance.now() - at) / 1000;
    const error = metres + speed * Math.min(age, 1.5) - this.metres;
    // Small errors are ridden off, never backward. A big one, as after a locked phone, is a jump.
    this.metres +=
      Math.abs(error) > 20
        ? error
        : Math.max(0, (age < 1.5 ? speed : 0) * seconds + error * Math.min(1, seconds * 1.5));
  }

  /**
   * The mean of the road round that distance, which cuts each corner a little.
   * @param {number} metres
   */
  place(metres) {
    const samples = [-2.4, -1.2, 0, 1.2, 2.4].map((offset) => this.#exact(metres + offset));
    return [0, 1, 2].map((axis) => samples.reduce((sum, sample) => sum + sample[axis], 0) / samples.length);
  }

  /** @param {number} metres */
  #exact(metres) {
    const [first, second] = this.trail;
    const at = Math.max(0, Math.min(this.trail.length - 1.001, (metres - first[0]) / (second[0] - first[0])));
    const [before, after] = [this.trail[Math.floor(at)], this.trail[Math.floor(at) + 1]];
    return [1, 2, 3].map((axis) => before[axis] + (after[axis] - before[axis]) * (at % 1));
  }
}
