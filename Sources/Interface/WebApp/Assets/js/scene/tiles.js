// Fetches the tiles round the rider, nearest first, and lets go of those left behind.
import { readModel } from "../gl/model.js";
import { getBytes } from "../hub.js";

/** @typedef {import("../gl/model.js").Shape} Shape */
/** @typedef {{ east: number, north: number }} GridPoint In tiles. A tile is named by its south-west corner. */

/**
 * @typedef {object} Piece A part of the world.
 * @property {Shape} [shape] For the 3D view.
 * @property {Shape} [smallThings] What a slow screen does without.
 * @property {import("./signs.js").Sign[]} signs
 * @property {Record<string, Path2D>} paths For the map, by layer.
 * @property {number[]} [goal]
 */

/** How far out of sight a tile is fetched, and how far it is kept, in tiles. */
const FETCH_MARGIN = 0.15;
const KEEP_MARGIN = 0.7;
/** Small things further off than this, in tiles, would not show. */
const SMALL_THINGS_REACH = 0.9;
const NEIGHBOUR_STEPS = [-3, -2, -1, 0, 1, 2, 3];

/**
 * @param {string} address
 * @returns {Promise<Piece | null>}
 */
export async function fetchPiece(address) {
  const bytes = await getBytes(address);
  if (!bytes) return null;
  const { nodes, extras = {} } = readModel(bytes);
  /** @type {Piece["paths"]} */
  const paths = {};
  for (const [layer, value] of Object.entries(extras)) {
    if (typeof value === "string") paths[layer] = new Path2D(value);
  }
  const [scenery, details] = nodes;
  return {
    shape: scenery.shape,
    smallThings: details && details.shape,
    signs: extras.signs || [],
    paths,
    goal: extras.goal,
  };
}

/** @param {GridPoint} tile */
function nameOf(tile) {
  return `${tile.east}/${tile.north}`;
}

/**
 * From the point to the nearest edge of the tile, in tiles.
 * @param {GridPoint} point
 * @param {GridPoint} tile
 */
function distanceToTile(point, tile) {
  const eastward = Math.max(tile.east - point.east, 0, point.east - tile.east - 1);
  const northward = Math.max(tile.north - point.north, 0, point.north - tile.north - 1);
  return Math.hypot(eastward, northward);
}

/** @param {GridPoint} point */
function tilesRound(point) {
  const tiles = [];
  for (const eastward of NEIGHBOUR_STEPS) {
    for (const northward of NEIGHBOUR_STEPS) {
      tiles.push({ east: Math.floor(point.east) + eastward, north: Math.floor(point.north) + northward });
    }
  }
  return tiles;
}

export class Tiles {
  /** @type {Map<string, { tile: GridPoint, piece: Piece }>} */
  #loaded = new Map();
  #isLoading = false;

  /**
   * @param {number} tileMetres
   * @param {number} sightMetres
   * @param {(piece: Piece) => void} release Called for each piece that is let go.
   */
  constructor(tileMetres, sightMetres, release) {
    this.tileMetres = tileMetres;
    this.sightInTiles = sightMetres / tileMetres;
    this.release = release;
  }

  get pieces() {
    return Array.from(this.#loaded.values(), ({ piece }) => piece);
  }

  /**
   * Fetches the nearest tile that is missing. Resolves to whether one was fetched.
   * @param {number[]} place
   */
  async fetchNext(place) {
    if (this.#isLoading) return false;
    const rider = this.inTiles(place);
    this.releaseFarFrom(rider);
    const tile = this.nearestMissing(rider);
    if (!tile) return false;
    this.#isLoading = true;
    const piece = await fetchPiece(`/ride/tiles/${nameOf(tile)}`);
    this.#isLoading = false;
    if (!piece) return false;
    this.#loaded.set(nameOf(tile), { tile, piece });
    return true;
  }

  /**
   * Of the tile that holds that place.
   * @param {number[]} place
   */
  nameAt(place) {
    const { east, north } = this.inTiles(place);
    return nameOf({ east: Math.floor(east), north: Math.floor(north) });
  }

  /**
   * @param {number[]} eye
   * @param {boolean} hasSmallThings
   */
  shapes(eye, hasSmallThings) {
    const viewer = this.inTiles(eye);
    const shapes = [];
    for (const { tile, piece } of this.#loaded.values()) {
      const isNear = distanceToTile(viewer, tile) < SMALL_THINGS_REACH;
      if (piece.shape) shapes.push(piece.shape);
      if (piece.smallThings && hasSmallThings && isNear) shapes.push(piece.smallThings);
    }
    return shapes;
  }

  /**
   * @private
   * @param {number[]} place
   */
  inTiles(place) {
    return { east: place[0] / this.tileMetres, north: -place[2] / this.tileMetres };
  }

  /**
   * @private
   * @param {GridPoint} rider
   */
  releaseFarFrom(rider) {
    for (const [name, { tile, piece }] of this.#loaded) {
      if (distanceToTile(rider, tile) < this.sightInTiles + KEEP_MARGIN) continue;
      this.release(piece);
      this.#loaded.delete(name);
    }
  }

  /**
   * @private
   * @param {GridPoint} rider
   */
  nearestMissing(rider) {
    let nearest = null;
    let nearestDistance = this.sightInTiles + FETCH_MARGIN;
    for (const tile of tilesRound(rider)) {
      const distance = distanceToTile(rider, tile);
      if (distance < nearestDistance && !this.#loaded.has(nameOf(tile))) {
        nearest = tile;
        nearestDistance = distance;
      }
    }
    return nearest;
  }
}
