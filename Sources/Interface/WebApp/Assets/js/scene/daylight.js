// The colours of each time of day. The hub says which it is. Light is linear; the sky's colours are as in CSS.

/**
 * @typedef {object} Daylight
 * @property {number[]} towardSun
 * @property {number[]} sunLight
 * @property {number[]} skyLight
 * @property {number[]} zenith
 * @property {number[]} horizon Also the colour of the haze.
 * @property {number} litWindows The share of them that have a lamp on.
 */

/** @type {Record<string, Daylight>} */
export const DAYLIGHTS = {
  morning: {
    towardSun: [0.78, 0.48, 0.4],
    sunLight: [0.86, 0.72, 0.54],
    skyLight: [0.43, 0.47, 0.57],
    zenith: [0.38, 0.6, 0.87],
    horizon: [0.9, 0.9, 0.9],
    litWindows: 0,
  },
  day: {
    towardSun: [0.38, 0.78, 0.5],
    sunLight: [0.74, 0.69, 0.58],
    skyLight: [0.42, 0.47, 0.57],
    zenith: [0.27, 0.53, 0.88],
    horizon: [0.8, 0.88, 0.95],
    litWindows: 0,
  },
  evening: {
    towardSun: [-0.83, 0.36, 0.42],
    sunLight: [1.05, 0.68, 0.36],
    skyLight: [0.4, 0.41, 0.52],
    zenith: [0.35, 0.52, 0.8],
    horizon: [0.97, 0.85, 0.72],
    litWindows: 0.08,
  },
  dusk: {
    towardSun: [-0.96, 0.16, -0.22],
    sunLight: [0.55, 0.26, 0.15],
    skyLight: [0.24, 0.25, 0.4],
    zenith: [0.17, 0.23, 0.48],
    horizon: [0.78, 0.6, 0.6],
    litWindows: 0.4,
  },
};
