// The cyclist as one shape with a table of poses, so that each rider costs one draw call and no arithmetic.
import { poseModel } from "../gl/model.js";

/** @typedef {import("../gl/model.js").Model} Model */
/** @typedef {import("../gl/model.js").Shape} Shape */

const POSES_PER_TURN = 48;

export class Cyclist {
  /**
   * Each model's loop is one turn of the pedals, in one second.
   * @param {Model} seated
   * @param {Model} standing It has the same parts.
   */
  constructor(seated, standing) {
    this.shape = joined(poseModel(seated, 0).map(({ shape }) => shape));
    this.seated = posesOf(seated);
    this.standing = posesOf(standing);
  }

  /**
   * The matrices of its parts, one after the other.
   * @param {number} pedalTurns
   * @param {number} standingShare From 0 in the saddle to 1 out of it.
   */
  bones(pedalTurns, standingShare) {
    const index = Math.floor(pedalTurns * POSES_PER_TURN) % POSES_PER_TURN;
    const seated = this.seated[index];
    const standing = this.standing[index];
    if (standingShare < 0.02) return seated;
    if (standingShare > 0.98) return standing;
    return seated.map((value, place) => value + (standing[place] - value) * standingShare);
  }
}

/** @param {Model} model */
function posesOf(model) {
  return Array.from({ length: POSES_PER_TURN }, (_, index) => {
    const parts = poseModel(model, index / POSES_PER_TURN);
    return Float32Array.from(parts.flatMap(({ matrix }) => Array.from(matrix)));
  });
}

/**
 * @param {Shape[]} parts
 * @returns {Shape}
 */
function joined(parts) {
  /** @type {number[][]} */
  const indices = [];
  /** @type {number[][]} */
  const bones = [];
  let vertexCount = 0;
  for (const [bone, part] of parts.entries()) {
    const first = vertexCount;
    indices.push(Array.from(part.indices, (index) => first + index));
    bones.push(new Array(part.positions.length / 3).fill(bone));
    vertexCount += part.positions.length / 3;
  }
  return {
    positions: Float32Array.from(parts.flatMap((part) => Array.from(part.positions))),
    normals: Float32Array.from(parts.flatMap((part) => Array.from(part.normals))),
    colours: Uint16Array.from(parts.flatMap((part) => Array.from(part.colours))),
    indices: Uint32Array.from(indices.flat()),
    bones: Float32Array.from(bones.flat()),
    low: [],
    high: [],
  };
}
