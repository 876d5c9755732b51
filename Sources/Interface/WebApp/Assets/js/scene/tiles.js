// Fetches the tiles round the rider, nearest first, and lets go of those left behind.
import { readModel } from "../gl/model.js";
import { getBytes } from "../hub.js";

/** @typedef {import("../gl/model.js").Shape} Shape */
/** @typedef {{ shape?: Shape, paths: Record<string, Path2D>, goal?: number[] }} Piece */

/**
 * @param {string} address
 * @returns {Promise<Piece | null>}
 */
export async function fetchPiece(address) {
  const bytes = await getBytes(address);
  if (!bytes) return null;
  const { nodes, extras } = readModel(bytes);
  const paths = Object.entries(extras).filter(([, value]) => typeof value === "string");
  return {
    shape: nodes[0].shape,
    paths: Object.fromEntries(paths.map(([name, path]) => [name, new Path2D(path)])),
    goal: extras.goal,
  };
}

export class Tiles {
  /** @type {Map<string, Piece>} */
  loaded = new Map();
  #isLoading = false;

  /**
   * @param {number} size
   * @param {number} sight
   * @param {(shape: Shape) => void} release
   */
  constructor(size, sight, release) {
    this.size = size;
    this.sight = sight;
    this.release = release;
  }

  /**
   * Resolves to whether a tile was fetched.
   * @param {number[]} place
   */
  async keepUp(place) {
    if (this.#isLoading) return false;
    const [east, north, reach] = [place[0] / this.size, -place[2] / this.size, this.sight / this.size];
    /** @type {(x: number, y: number) => number} */
    const distance = (x, y) => Math.hypot(Math.max(x - east, 0, east - x - 1), Math.max(y - north, 0, north - y - 1));
    for (const [key, { shape }] of this.loaded) {
      const [x, y] = key.split("/").map(Number);
      if (distance(x, y) < reach + 0.7) continue;
      if (shape) this.release(shape);
      this.loaded.delete(key);
    }
    const steps = [-3, -2, -1, 0, 1, 2, 3];
    const [wanted] = steps
      .flatMap((x) => steps.map((y) => [Math.floor(east) + x, Math.floor(north) + y]))
      .filter(([x, y]) => distance(x, y) < reach + 0.15 && !this.loaded.has(`${x}/${y}`))
      .sort((a, b) => distance(a[0], a[1]) - distance(b[0], b[1]));
    if (!wanted) return false;
    this.#isLoading = true;
    const piece = await fetchPiece(`/ride/tiles/${wanted.join("/")}`);
    this.#isLoading = false;
    if (piece) this.loaded.set(wanted.join("/"), piece);
    return piece !== null;
  }

  /**
   * The shapes that are not wholly behind the camera.
   * @param {number[]} eye
   * @param {number} heading
   */
  ahead(eye, heading) {
    const [x, z] = [Math.cos(heading), -Math.sin(heading)];
    const shapes = [...this.loaded.values()].flatMap(({ shape }) => shape ?? []);
    return shapes.filter(
      ({ low, high }) => ((x > 0 ? high : low)[0] - eye[0]) * x + ((z > 0 ? high : low)[2] - eye[2]) * z > 0,
    );
  }
}
