// Reads the binary glTF that the hub makes.
import { multiply, placement } from "./matrix.js";

/**
 * @typedef {object} Shape
 * @property {Float32Array} positions
 * @property {Float32Array} normals
 * @property {Uint16Array} colours
 * @property {Uint32Array} indices
 * @property {number[]} low
 * @property {number[]} high
 *
 * @typedef {object} ModelNode
 * @property {string} name
 * @property {number} [parent]
 * @property {Shape} [shape]
 * @property {ArrayLike<number>} translation One value, or one for each time.
 * @property {ArrayLike<number>} rotation
 *
 * @typedef {{ nodes: ModelNode[], times: ArrayLike<number>, extras: any }} Model
 */

/**
 * @param {ArrayBuffer} buffer
 * @returns {Model}
 */
export function readModel(buffer) {
  const length = new DataView(buffer).getUint32(12, true);
  const json = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, 20, length)));
  /** @type {(index: number, type: any) => any} */
  const read = (index, type) => {
    const view = json.bufferViews[json.accessors[index].bufferView];
    return new type(buffer, 28 + length + view.byteOffset, view.byteLength / type.BYTES_PER_ELEMENT);
  };
  const nodes = json.nodes;
  for (const [index, node] of nodes.entries()) {
    for (const child of node.children ?? []) nodes[child].parent = index;
    const primitive = json.meshes[node.mesh]?.primitives[0];
    if (!primitive) continue;
    const { POSITION, NORMAL, COLOR_0 } = primitive.attributes;
    node.shape = {
      positions: read(POSITION, Float32Array),
      normals: read(NORMAL, Float32Array),
      colours: read(COLOR_0, Uint16Array),
      indices: read(primitive.indices, Uint32Array),
      low: json.accessors[POSITION].min,
      high: json.accessors[POSITION].max,
    };
  }
  const { channels = [], samplers = [] } = json.animations?.[0] ?? {};
  for (const { sampler, target } of channels)
    nodes[target.node][target.path] = read(samplers[sampler].output, Float32Array);
  return { nodes, times: samplers[0] ? read(samplers[0].input, Float32Array) : [0], extras: json.extras };
}

/**
 * Where each shape is at that moment of the loop.
 * @param {Model} model
 * @param {number} seconds
 * @param {Float32Array} [base]
 */
export function poseModel({ nodes, times }, seconds, base = placement([0, 0, 0])) {
  const time = seconds % (times[times.length - 1] || 1);
  let frame = 0;
  while (frame + 2 < times.length && times[frame + 1] <= time) frame++;
  const part = (time - times[frame]) / (times[frame + 1] - times[frame]) || 0;
  /** @type {(values: ArrayLike<number>, width: number) => number[]} */
  const sample = (values, width) =>
    Array.from({ length: width }, (_, axis) => {
      const at = frame * width + axis;
      return values.length === width ? values[axis] : values[at] + (values[at + width] - values[at]) * part;
    });
  /** @type {Float32Array[]} */
  const matrices = [];
  return nodes.flatMap(({ parent, shape, translation, rotation }) => {
    const matrix = multiply(matrices[parent ?? -1] ?? base, placement(sample(translation, 3), sample(rotation, 4)));
    matrices.push(matrix);
    return shape ? [{ shape, matrix }] : [];
  });
}
