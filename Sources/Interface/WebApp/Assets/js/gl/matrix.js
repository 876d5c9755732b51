// 4 by 4 matrices in WebGL's column order.

/**
 * @param {ArrayLike<number>} a
 * @param {ArrayLike<number>} b
 */
export function multiply(a, b) {
  const product = new Float32Array(16);
  for (let i = 0; i < 16; i++) {
    const [row, column] = [i & 3, i & 12];
    product[i] =
      a[row] * b[column] + a[row + 4] * b[column + 1] + a[row + 8] * b[column + 2] + a[row + 12] * b[column + 3];
  }
  return product;
}

/**
 * @param {ArrayLike<number>} position
 * @param {number[]} rotation A quaternion of any length.
 */
export function placement(position, [x, y, z, w] = [0, 0, 0, 1]) {
  const s = 2 / (x * x + y * y + z * z + w * w);
  return Float32Array.of(
    ...[1 - s * (y * y + z * z), s * (x * y + z * w), s * (x * z - y * w), 0],
    ...[s * (x * y - z * w), 1 - s * (x * x + z * z), s * (y * z + x * w), 0],
    ...[s * (x * z + y * w), s * (y * z - x * w), 1 - s * (x * x + y * y), 0],
    ...[position[0], position[1], position[2], 1],
  );
}

/** @param {number} radians Anticlockwise, seen from above. */
export function aboutUp(radians) {
  return [0, Math.sin(radians / 2), 0, Math.cos(radians / 2)];
}

/**
 * @param {{ eye: number[], target: number[], lens: number, near: number, far: number }} camera `lens` is the tangent of half the view's height.
 * @param {number} aspect
 */
export function viewProjection({ eye, target, lens, near, far }, aspect) {
  const away = eye.map((value, axis) => value - target[axis]);
  const [x, y, z] = away.map((value) => value / Math.hypot(...away));
  const flat = Math.hypot(x, z) || 1;
  const [right, up] = [
    [z / flat, 0, -x / flat],
    [(-y * x) / flat, flat, (-y * z) / flat],
  ];
  const turn = [right[0], up[0], x, 0, right[1], up[1], y, 0, right[2], up[2], z, 0, 0, 0, 0, 1];
  const depth = [0, 0, (far + near) / (near - far), -1, 0, 0, (2 * far * near) / (near - far), 0];
  const projection = [1 / lens / aspect, 0, 0, 0, 0, 1 / lens, 0, 0, ...depth];
  return multiply(projection, multiply(turn, placement(eye.map((value) => -value))));
}
