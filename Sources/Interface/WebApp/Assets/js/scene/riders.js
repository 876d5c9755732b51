// Everyone on the road: the rider, their ghost, the robots that keep them company, and the others of the house.
import { multiply, pitch, placement, roll, yaw } from "../gl/matrix.js";
import { clamp } from "../numbers.js";
import { Glide } from "./glide.js";

/** @typedef {import("../feed.js").Snapshot} Snapshot */
/** @typedef {import("../feed.js").Road} Road */

/**
 * @typedef {object} Rider One to draw.
 * @property {Float32Array} ground Under their wheels, facing their way.
 * @property {Float32Array} body The same, leaning.
 * @property {number} pedalTurns
 * @property {number} standingShare
 * @property {number[] | null} jersey Linear red, green and blue, and 1 for a robot. A ghost has none.
 * @property {string} [label]
 */

/** How fast the legs are drawn where no cadence is known. */
const STAND_IN_RPM = 85;
const GRAVITY = 9.81;
const DEEPEST_LEAN = 0.5;
/** How far a standing rider rocks the bike, in radians. */
const ROCKING = 0.07;
/** The share of the way in or out of the saddle that is made in a second. */
const RISING_RATE = 4;
/** Someone further behind would only block the view, and the trail ends not far beyond the other. */
const IN_VIEW = { leastLeadMetres: -2.5, mostLeadMetres: 66 };
/** In metres to the right of the road's middle. */
const LANES = { own: 0.5, ghost: -0.6, fellow: -0.6 };
const OWN_JERSEY = [0.9, 0.19, 0.02, 0];
const ROBOT_JERSEY = [0.02, 0.42, 0.5, 1];
const FELLOW_JERSEYS = [
  [0.05, 0.16, 0.8, 0],
  [0.75, 0.04, 0.3, 0],
  [0.1, 0.5, 0.08, 0],
];

export class Riders {
  /** The rider's own. Ghost and robots ride on its trail. */
  glide = new Glide();
  #leader = new Glide();
  /** @type {Map<number, { glide: Glide, name: string, pedalTurns: number }>} */
  #fellows = new Map();
  /** @type {Road | null} */
  #road = null;
  #rpm = 0;
  #pedalTurns = 0;
  #robotTurns = 0;
  #standingShare = 0;

  /**
   * @param {Snapshot} snapshot
   * @param {Road} road
   */
  hear(snapshot, road) {
    const isRiding = snapshot.state === "riding";
    this.#road = road;
    this.#rpm = isRiding ? pedalRPMIn(snapshot) : 0;
    this.glide.hear(road, isRiding);
    if (road.company) this.#leader.hear(road.company, isRiding);

    const known = this.#fellows;
    this.#fellows = new Map();
    for (const fellow of road.riders.filter(({ trail }) => trail)) {
      const seen = known.get(fellow.rider) || { glide: new Glide(), name: fellow.name, pedalTurns: 0 };
      seen.glide.hear(fellow, true);
      this.#fellows.set(fellow.rider, seen);
    }
  }

  /** @param {number} seconds Since the last frame. */
  advance(seconds) {
    this.glide.advance(seconds);
    this.#leader.advance(seconds);
    this.#pedalTurns += (this.#rpm / 60) * seconds;
    this.#robotTurns += turnsOf(this.#leader, seconds);
    for (const fellow of this.#fellows.values()) {
      fellow.glide.advance(seconds);
      fellow.pedalTurns += turnsOf(fellow.glide, seconds);
    }
    const stands = this.#road !== null && this.#road.is_standing && this.#rpm > 0;
    this.#standingShare += (Number(stands) - this.#standingShare) * Math.min(1, seconds * RISING_RATE);
  }

  /** @returns {Rider[]} */
  get inView() {
    const own = { pedalTurns: this.#pedalTurns, standingShare: this.#standingShare, jersey: OWN_JERSEY };
    const fellows = Array.from(this.#fellows, ([id, { glide, name, pedalTurns }]) => {
      const jersey = FELLOW_JERSEYS[id % FELLOW_JERSEYS.length];
      return placed({ pedalTurns, standingShare: 0, jersey, label: name }, glide, glide.metres, LANES.fellow);
    });
    return [placed(own, this.glide, this.glide.metres, LANES.own), ...fellows, ...this.robots(), ...this.ghost()];
  }

  /** @private */
  robots() {
    const company = this.#road && this.#road.company;
    if (!company) return [];
    return company.slots.flatMap(([metresBehind, metresRight], index) => {
      const metres = this.#leader.metres - metresBehind;
      if (!isInView(metres - this.glide.metres)) return [];
      // Each at its own place in the stroke.
      const pedalTurns = this.#robotTurns + index * 0.37;
      const label = index === 0 ? company.label : undefined;
      return [placed({ pedalTurns, standingShare: 0, jersey: ROBOT_JERSEY, label }, this.glide, metres, metresRight)];
    });
  }

  /** @private */
  ghost() {
    const road = this.#road;
    if (!road || road.ghost_m === null || !isInView(road.ghost_m - road.lap_m)) return [];
    const metres = this.glide.metres + road.ghost_m - road.lap_m;
    return [placed({ pedalTurns: this.#pedalTurns, standingShare: 0, jersey: null }, this.glide, metres, LANES.ghost)];
  }
}

/** @param {Snapshot} snapshot */
function pedalRPMIn({ cadence_rpm, power_w }) {
  if (cadence_rpm !== null) return cadence_rpm;
  return power_w !== null && power_w > 0 ? STAND_IN_RPM : 0;
}

/**
 * @param {Glide} glide
 * @param {number} seconds
 */
function turnsOf(glide, seconds) {
  return glide.speed > 0 ? (STAND_IN_RPM / 60) * seconds : 0;
}

/** @param {number} leadMetres */
function isInView(leadMetres) {
  return leadMetres > IN_VIEW.leastLeadMetres && leadMetres < IN_VIEW.mostLeadMetres;
}

/**
 * @param {Omit<Rider, "ground" | "body">} look
 * @param {Glide} glide Whose trail they are on.
 * @param {number} metres Along it.
 * @param {number} metresRight
 * @returns {Rider}
 */
function placed(look, glide, metres, metresRight) {
  const road = glide.roadAt(metres);
  const onMiddle = placement(road.place, yaw(road.heading));
  const ground = multiply(onMiddle, placement([0, 0, metresRight], pitch(road.climb)));
  const cornering = Math.atan((glide.speed * glide.speed * road.curvature) / GRAVITY);
  const rocking = ROCKING * look.standingShare * Math.cos(2 * Math.PI * look.pedalTurns);
  const lean = clamp(cornering, -DEEPEST_LEAN, DEEPEST_LEAN) + rocking;
  return { ...look, ground, body: multiply(ground, placement([0, 0, 0], roll(lean))) };
}
