// The mini-map, turned so that ahead is up. Without WebGL it is the whole view.
import { fitPixelsToSize } from "../gl/program.js";

/** @typedef {import("./tiles.js").Piece} Piece */
/** @typedef {{ name: string, colour: string, width?: number }} Layer One without a width is filled. */

/** @type {Layer[]} From the bottom up. */
const LAYERS = [
  { name: "green", colour: "#b9d9a0" },
  { name: "water", colour: "#9ccbee" },
  { name: "sea", colour: "#9ccbee" },
  { name: "buildings", colour: "#cfc8bb" },
  { name: "streets", colour: "#ffffff", width: 5 },
  { name: "route", colour: "#e2661c", width: 5 },
  { name: "lit", colour: "#ff9a1f", width: 4 },
  { name: "way", colour: "#1780e0", width: 4 },
];
const METRES_PER_WIDTH = 1.6;
/** However far out the map is zoomed, a line stays in sight. */
const FEWEST_PIXELS_PER_WIDTH = 0.8;
const GOAL_COLOUR = "#1780e0";
const GOAL_RADIUS_PIXELS = 7;
/** The rider is below the middle, so that more shows of what is ahead. */
const RIDER_SHARE_FROM_TOP = 0.62;
const RIDER_ARROW = new Path2D("M0 -9 7 8 0 4 -7 8z");

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Piece[]} pieces
 * @param {{ place: number[], heading: number, metresAcross: number }} view
 */
export function drawMap(canvas, pieces, { place, heading, metresAcross }) {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const { clientWidth: width, clientHeight: height } = canvas;
  fitPixelsToSize(canvas);
  pen.setTransform(canvas.width / width, 0, 0, canvas.height / height, 0, 0);
  pen.clearRect(0, 0, width, height);
  pen.translate(width / 2, height * RIDER_SHARE_FROM_TOP);

  const pixelsPerMetre = Math.max(width, height) / metresAcross;
  pen.save();
  pen.scale(pixelsPerMetre, pixelsPerMetre);
  pen.rotate(heading - Math.PI / 2);
  pen.translate(-place[0], -place[2]);
  for (const layer of LAYERS) drawLayer(pen, layer, pieces, pixelsPerMetre);
  for (const { goal } of pieces) {
    if (goal) drawGoal(pen, goal, pixelsPerMetre);
  }
  pen.restore();
  drawRider(pen);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Layer} layer
 * @param {Piece[]} pieces
 * @param {number} pixelsPerMetre
 */
function drawLayer(pen, { name, colour, width }, pieces, pixelsPerMetre) {
  const paths = pieces.map((piece) => piece.paths[name]).filter(Boolean);
  if (width === undefined) {
    pen.fillStyle = colour;
    for (const path of paths) pen.fill(path, "evenodd");
    return;
  }
  pen.strokeStyle = colour;
  pen.lineCap = "round";
  pen.lineJoin = "round";
  pen.lineWidth = Math.max(width * METRES_PER_WIDTH, (width * FEWEST_PIXELS_PER_WIDTH) / pixelsPerMetre);
  for (const path of paths) pen.stroke(path);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number[]} goal
 * @param {number} pixelsPerMetre
 */
function drawGoal(pen, [x, z], pixelsPerMetre) {
  pen.fillStyle = GOAL_COLOUR;
  pen.beginPath();
  pen.arc(x, z, GOAL_RADIUS_PIXELS / pixelsPerMetre, 0, 2 * Math.PI);
  pen.fill();
}

/** @param {CanvasRenderingContext2D} pen */
function drawRider(pen) {
  pen.fillStyle = "#1d1a17";
  pen.strokeStyle = "#fff";
  pen.lineWidth = 3;
  pen.stroke(RIDER_ARROW);
  pen.fill(RIDER_ARROW);
}
