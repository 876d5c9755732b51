// 4 by 4 matrices in WebGL's column order, written here with one column to a line. X is east, Y up and Z south.

/**
 * @typedef {object} Camera
 * @property {number[]} eye
 * @property {number[]} target
 * @property {number} lens The tangent of half the view's height.
 * @property {number} near
 * @property {number} far
 */

const NO_ROTATION = [0, 0, 0, 1];
/** Keeps a shadow from flickering in and out of the ground. */
const SHADOW_LIFT_METRES = 0.01;

/**
 * @param {ArrayLike<number>} a
 * @param {ArrayLike<number>} b
 */
export function multiply(a, b) {
  const product = new Float32Array(16);
  for (let columnStart = 0; columnStart < 16; columnStart += 4) {
    for (let row = 0; row < 4; row++) {
      product[columnStart + row] =
        a[row] * b[columnStart] +
        a[row + 4] * b[columnStart + 1] +
        a[row + 8] * b[columnStart + 2] +
        a[row + 12] * b[columnStart + 3];
    }
  }
  return product;
}

/**
 * @param {ArrayLike<number>} a
 * @param {ArrayLike<number>} b
 */
export function dot(a, b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/** @param {number[]} vector */
export function normalized(vector) {
  const length = Math.hypot(...vector);
  return vector.map((value) => value / length);
}

/**
 * Turns, and then moves.
 * @param {ArrayLike<number>} position
 * @param {number[]} rotation A quaternion of any length.
 */
export function placement(position, rotation = NO_ROTATION) {
  const [x, y, z, w] = rotation;
  const scale = 2 / (x * x + y * y + z * z + w * w);
  return Float32Array.of(
    ...[1 - scale * (y * y + z * z), scale * (x * y + z * w), scale * (x * z - y * w), 0],
    ...[scale * (x * y - z * w), 1 - scale * (x * x + z * z), scale * (y * z + x * w), 0],
    ...[scale * (x * z + y * w), scale * (y * z - x * w), 1 - scale * (x * x + y * y), 0],
    ...[position[0], position[1], position[2], 1],
  );
}

export const IDENTITY = placement([0, 0, 0]);

/**
 * The quaternion of a turn.
 * @param {number} radians Anticlockwise, seen from above.
 */
export function yaw(radians) {
  return [0, Math.sin(radians / 2), 0, Math.cos(radians / 2)];
}

/**
 * The quaternion of a tilt, for something that faces along X.
 * @param {number} radians Nose up.
 */
export function pitch(radians) {
  return [0, 0, Math.sin(radians / 2), Math.cos(radians / 2)];
}

/**
 * The quaternion of a lean, for something that faces along X.
 * @param {number} radians To the left.
 */
export function roll(radians) {
  return [-Math.sin(radians / 2), 0, 0, Math.cos(radians / 2)];
}

/** @param {Pick<Camera, "eye" | "target">} camera */
export function view({ eye, target }) {
  const back = normalized(eye.map((value, axis) => value - target[axis]));
  const [x, y, z] = back;
  const level = Math.hypot(x, z) || 1;
  const right = [z / level, 0, -x / level];
  const up = [(-y * x) / level, level, (-y * z) / level];
  const rotation = [
    ...[right[0], up[0], back[0], 0],
    ...[right[1], up[1], back[1], 0],
    ...[right[2], up[2], back[2], 0],
    ...[0, 0, 0, 1],
  ];
  const eyeToOrigin = placement(eye.map((value) => -value));
  return multiply(rotation, eyeToOrigin);
}

/**
 * @param {Camera} camera
 * @param {number} aspect Width over height.
 */
export function viewProjection(camera, aspect) {
  const { lens, near, far } = camera;
  const projection = [
    ...[1 / lens / aspect, 0, 0, 0],
    ...[0, 1 / lens, 0, 0],
    ...[0, 0, (far + near) / (near - far), -1],
    ...[0, 0, (2 * far * near) / (near - far), 0],
  ];
  return multiply(projection, view(camera));
}

/**
 * Presses everything flat, as a shadow falls.
 * @param {Float32Array} ground The shadow falls on the level plane of this placement.
 * @param {number[]} towardSun
 * @param {number} slant 0 is straight down, and 1 as the sun has it.
 */
export function shadowOn(ground, [x, y, z], slant) {
  const up = ground.subarray(4, 7);
  const plane = [...up, -dot(up, ground.subarray(12, 15)) - SHADOW_LIFT_METRES];
  const ray = [slant * x, y, slant * z];
  const steepness = dot(plane, ray);
  const direction = [...ray, 0];
  const matrix = [];
  for (let column = 0; column < 4; column++) {
    for (let row = 0; row < 4; row++) {
      const identity = row === column ? 1 : 0;
      matrix.push(identity - (direction[row] * plane[column]) / steepness);
    }
  }
  return matrix;
}
