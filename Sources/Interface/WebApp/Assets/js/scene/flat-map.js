// The mini-map, turned so that ahead is up. Without WebGL it is the whole view.

/** @type {[name: string, colour: string, width: number][]} A width of zero is a fill. */
const LAYERS = [
  ["green", "#b9d9a0", 0],
  ["water", "#9ccbee", 0],
  ["buildings", "#cfc8bb", 0],
  ["streets", "#ffffff", 5],
  ["route", "#e2661c", 5],
  ["lit", "#ff9a1f", 4],
  ["way", "#1780e0", 4],
];

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./tiles.js").Piece[]} pieces
 * @param {{ place: number[], heading: number, metresAcross: number }} view
 */
export function drawMap(canvas, pieces, { place, heading, metresAcross }) {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  const zoom = Math.max(width, height) / metresAcross;
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.translate(width / 2, height * 0.62);
  pen.save();
  pen.scale(zoom, zoom);
  pen.rotate(heading - Math.PI / 2);
  pen.translate(-place[0], -place[2]);
  pen.lineCap = pen.lineJoin = "round";
  for (const [name, colour, stroke] of LAYERS) {
    Object.assign(pen, {
      fillStyle: colour,
      strokeStyle: colour,
      lineWidth: Math.max(stroke * 1.6, (stroke * 0.8) / zoom),
    });
    for (const { paths } of pieces)
      if (paths[name]) stroke ? pen.stroke(paths[name]) : pen.fill(paths[name], "evenodd");
  }
  for (const { goal } of pieces) {
    pen.beginPath();
    if (goal) pen.arc(goal[0], goal[1], 7 / zoom, 0, 7);
    pen.fill();
  }
  pen.restore();
  const arrow = new Path2D("M0 -9 7 8 0 4 -7 8z");
  Object.assign(pen, { fillStyle: "#1d1a17", strokeStyle: "#fff", lineWidth: 3 });
  pen.stroke(arrow);
  pen.fill(arrow);
}
