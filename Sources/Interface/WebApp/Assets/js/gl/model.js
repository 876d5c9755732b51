// Reads the binary glTF that the hub makes, and poses it.
import { IDENTITY, multiply, placement } from "./matrix.js";

/**
 * @typedef {object} Shape
 * @property {Float32Array} positions
 * @property {Float32Array} normals
 * @property {Uint16Array} colours
 * @property {Uint32Array} indices
 * @property {Float32Array} [bones] For each vertex, the number of the part that moves it.
 * @property {number[]} low The corners of the box round it.
 * @property {number[]} high
 */

/**
 * @typedef {object} ModelNode
 * @property {string} name
 * @property {number} [parent] Comes before its children.
 * @property {Shape} [shape]
 * @property {ArrayLike<number>} translation One value, or one for each time.
 * @property {ArrayLike<number>} rotation Likewise.
 */

/** @typedef {{ nodes: ModelNode[], times: ArrayLike<number>, extras: any }} Model */
/** @typedef {{ shape: Shape, matrix: Float32Array }} Placed */
/** @typedef {{ keyframe: number, share: number }} Moment The share is of the way to the next keyframe. */

const FILE_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;

/** A file's two chunks: the JSON, and the numbers that it points into. */
class GLB {
  /** @param {ArrayBuffer} buffer */
  constructor(buffer) {
    const jsonLength = new DataView(buffer).getUint32(FILE_HEADER_BYTES, true);
    const jsonStart = FILE_HEADER_BYTES + CHUNK_HEADER_BYTES;
    const jsonText = new TextDecoder().decode(new Uint8Array(buffer, jsonStart, jsonLength));
    this.json = JSON.parse(jsonText);
    this.buffer = buffer;
    this.binaryStart = jsonStart + jsonLength + CHUNK_HEADER_BYTES;
  }

  /**
   * @template T
   * @param {number} accessor
   * @param {{ new (buffer: ArrayBuffer, start: number, count: number): T, BYTES_PER_ELEMENT: number }} ArrayType
   */
  numbers(accessor, ArrayType) {
    const view = this.json.bufferViews[this.json.accessors[accessor].bufferView];
    const count = view.byteLength / ArrayType.BYTES_PER_ELEMENT;
    return new ArrayType(this.buffer, this.binaryStart + view.byteOffset, count);
  }

  /**
   * @param {number} mesh
   * @returns {Shape}
   */
  shape(mesh) {
    const [{ attributes, indices }] = this.json.meshes[mesh].primitives;
    const bounds = this.json.accessors[attributes.POSITION];
    return {
      positions: this.numbers(attributes.POSITION, Float32Array),
      normals: this.numbers(attributes.NORMAL, Float32Array),
      colours: this.numbers(attributes.COLOR_0, Uint16Array),
      indices: this.numbers(indices, Uint32Array),
      low: bounds.min,
      high: bounds.max,
    };
  }
}

/**
 * @param {ArrayBuffer} buffer
 * @returns {Model}
 */
export function readModel(buffer) {
  const file = new GLB(buffer);
  const { nodes, animations = [], extras } = file.json;
  for (const [index, node] of nodes.entries()) {
    for (const child of node.children || []) nodes[child].parent = index;
    if (node.mesh !== undefined) node.shape = file.shape(node.mesh);
  }
  const { channels = [], samplers = [] } = animations[0] || {};
  for (const { sampler, target } of channels) {
    nodes[target.node][target.path] = file.numbers(samplers[sampler].output, Float32Array);
  }
  // All channels share their times.
  const times = samplers.length > 0 ? file.numbers(samplers[0].input, Float32Array) : [0];
  return { nodes, times, extras };
}

/**
 * @param {ArrayLike<number>} times
 * @param {number} seconds
 * @returns {Moment}
 */
function momentAt(times, seconds) {
  if (times.length < 2) return { keyframe: 0, share: 0 };
  const time = seconds % times[times.length - 1];
  let keyframe = 0;
  while (keyframe + 2 < times.length && times[keyframe + 1] <= time) keyframe += 1;
  const share = (time - times[keyframe]) / (times[keyframe + 1] - times[keyframe]);
  return { keyframe, share: Number.isNaN(share) ? 0 : share };
}

/**
 * @param {ArrayLike<number>} values
 * @param {number} width How many numbers make one value.
 * @param {Moment} moment
 */
function valueAt(values, width, { keyframe, share }) {
  const isStill = values.length === width;
  if (isStill) return Array.from(values);
  const value = [];
  for (let axis = 0; axis < width; axis++) {
    const before = values[keyframe * width + axis];
    const after = values[(keyframe + 1) * width + axis];
    value.push(before + (after - before) * share);
  }
  return value;
}

/**
 * Where each shape is at that moment of the loop.
 * @param {Model} model
 * @param {number} seconds
 * @param {Float32Array} [base] Where the model as a whole stands.
 * @returns {Placed[]}
 */
export function poseModel({ nodes, times }, seconds, base = IDENTITY) {
  const moment = momentAt(times, seconds);
  /** @type {Float32Array[]} */
  const matrices = [];
  const parts = [];
  for (const { parent, shape, translation, rotation } of nodes) {
    const ofParent = parent === undefined ? base : matrices[parent];
    const withinParent = placement(valueAt(translation, 3, moment), valueAt(rotation, 4, moment));
    const matrix = multiply(ofParent, withinParent);
    matrices.push(matrix);
    if (shape) parts.push({ shape, matrix });
  }
  return parts;
}
