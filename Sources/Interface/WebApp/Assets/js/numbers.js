/**
 * The value, kept from `low` to `high`. Should those cross, `low` wins.
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}
