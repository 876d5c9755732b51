// The 3D view from behind the cyclist.
import { IDENTITY, multiply, normalized, shadowOn, viewProjection } from "../gl/matrix.js";
import { enableDepthAndBlending, fitPixelsToSize, link, Shapes, stain } from "../gl/program.js";
import { headingBetween } from "./glide.js";
import { Shadows } from "./shadows.js";
import { Signs } from "./signs.js";
import { Sky } from "./sky.js";
import { FRAGMENT_SHADER, VERTEX_SHADER } from "./world-shaders.js";

/** @typedef {import("../gl/matrix.js").Camera} Camera */
/** @typedef {import("../gl/model.js").Shape} Shape */
/** @typedef {import("./riders.js").Rider} Rider */

/**
 * @typedef {object} World All that a frame shows.
 * @property {import("./riders.js").Riders} riders
 * @property {import("./tiles.js").Tiles} tiles
 * @property {number} sightMetres
 * @property {import("./tiles.js").Piece | null} overlay The marks on the streets.
 * @property {import("./tiles.js").Piece | null} horizon
 * @property {import("./cyclist.js").Cyclist | null} cyclist
 * @property {number} heading The camera's, which follows the rider's with a lag.
 * @property {number} pulledBack How far the camera has drawn back to show the finish, from 0 to 1.
 * @property {import("./detail.js").Detail} detail
 */

const CLEAR = [0, 0, 0, 0];
const SHADOW_COLOUR = [0, 0, 0, 0.3];
const GHOST_COLOUR = [1, 1, 1, 0.55];
const SHADOW_SLANT = 0.6;
/** Thick enough to hide the edge of a world that has no horizon. */
const HAZE_DEPTH_AT_LIMIT_OF_SIGHT = 1.9;
/** With one, the air pales things by about two thirds over this distance. */
const CLEAR_AIR_METRES = 9000;
const FAR_LAND = { near: 100, far: 40_000, shareOfSightLeftOut: 0.7 };
const SIGNS = { mostMetres: 130, mostShown: 10 };
const LABEL = { aboveRoadMetres: 2.15, heightMetres: 0.22, growthPerMetre: 0.012, leastMetres: 3.5 };
const SHADOWS_AHEAD_METRES = 50;

const EYE = { behindMetres: 5.8, atFinishMetres: 19, aboveRoadMetres: 2.3, leastAboveRiderMetres: 1.8 };
const TARGET = { aheadMetres: 3, aboveRoadMetres: 1.5 };
const LENS = { upright: 0.74, sideways: 0.5 };

export class ChaseView {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {WebGL2RenderingContext} gl
   * @param {import("./daylight.js").Daylight} daylight
   */
  constructor(canvas, gl, daylight) {
    this.canvas = canvas;
    this.gl = gl;
    this.daylight = { ...daylight, towardSun: normalized(daylight.towardSun) };
    this.shapes = new Shapes(gl);
    this.sky = new Sky(gl);
    this.signs = new Signs(gl);
    this.shadows = new Shadows(gl);
    this.surfaces = link(gl, VERTEX_SHADER, FRAGMENT_SHADER);
    enableDepthAndBlending(gl);
  }

  /**
   * @param {World} world
   * @param {number[]} place The rider's.
   */
  draw(world, place) {
    const { canvas, gl, daylight } = this;
    const { hasShadows, hasSmallThings, sharpness } = world.detail.level;
    const camera = cameraBehind(world, place, canvas);
    const looking = headingBetween(camera.eye, camera.target);
    const scenery = world.tiles.shapes(camera.eye, hasSmallThings);
    if (hasShadows) {
      this.shadows.update(ahead(place, looking, SHADOWS_AHEAD_METRES), daylight.towardSun, scenery, this.shapes);
    }

    fitPixelsToSize(canvas, sharpness);
    const aspect = canvas.width / canvas.height;
    gl.viewport(0, 0, canvas.width, canvas.height);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    this.sky.draw(camera, aspect, daylight);
    this.light(world, camera);
    this.drawHorizon(world, viewProjection({ ...camera, ...FAR_LAND }, aspect));

    const projection = viewProjection(camera, aspect);
    gl.uniformMatrix4fv(this.surfaces.uniforms.camera, false, projection);
    gl.uniform1i(this.surfaces.uniforms.hasShadows, Number(hasShadows));
    if (world.overlay && world.overlay.shape) scenery.push(world.overlay.shape);
    for (const shape of scenery) {
      if (isAhead(shape, camera.eye, looking)) this.shapes.draw(shape);
    }
    const riders = world.riders.inView;
    if (world.cyclist) this.drawRiders(riders, world.cyclist);
    this.signs.draw([...nearestSigns(world, camera.eye), ...labelsOf(riders, camera.eye, looking)], projection);
  }

  /**
   * @private
   * @param {World} world
   * @param {Camera} camera
   */
  light({ horizon, sightMetres }, camera) {
    const { gl, daylight } = this;
    const { program, uniforms } = this.surfaces;
    gl.useProgram(program);
    gl.bindTexture(gl.TEXTURE_2D, this.shadows.texture);
    gl.uniformMatrix4fv(uniforms.sunCamera, false, this.shadows.camera);
    gl.uniformMatrix4fv(uniforms.model, false, IDENTITY);
    gl.uniform1i(uniforms.isRider, 0);
    gl.uniform4fv(uniforms.flatColour, CLEAR);
    gl.uniform3fv(uniforms.eye, camera.eye);
    gl.uniform3fv(uniforms.sun, daylight.towardSun);
    gl.uniform3fv(uniforms.sunLight, daylight.sunLight);
    gl.uniform3fv(uniforms.skyLight, daylight.skyLight);
    gl.uniform3fv(uniforms.hazeColour, daylight.horizon);
    gl.uniform1f(uniforms.litWindows, daylight.litWindows);
    gl.uniform1f(uniforms.seconds, performance.now() / 1000);
    if (horizon) gl.uniform2f(uniforms.hazeThickness, 1 / 16_000, 1 / CLEAR_AIR_METRES);
    else gl.uniform2f(uniforms.hazeThickness, HAZE_DEPTH_AT_LIMIT_OF_SIGHT / sightMetres, 0);
  }

  /**
   * It is too coarse to be seen near by, and everything else is drawn over it.
   * @private
   * @param {World} world
   * @param {Float32Array} projection
   */
  drawHorizon({ horizon, sightMetres }, projection) {
    if (!horizon || !horizon.shape) return;
    const { gl } = this;
    const { uniforms } = this.surfaces;
    gl.uniformMatrix4fv(uniforms.camera, false, projection);
    gl.uniform1i(uniforms.hasShadows, 0);
    gl.uniform1f(uniforms.blindMetres, sightMetres * FAR_LAND.shareOfSightLeftOut);
    this.shapes.draw(horizon.shape);
    gl.uniform1f(uniforms.blindMetres, 0);
    gl.clear(gl.DEPTH_BUFFER_BIT);
  }

  /**
   * @private
   * @param {Rider[]} riders
   * @param {import("./cyclist.js").Cyclist} cyclist
   */
  drawRiders(riders, cyclist) {
    const { gl } = this;
    const { uniforms } = this.surfaces;
    const drawRider = (/** @type {Rider} */ rider, /** @type {Float32Array} */ matrix) => {
      gl.uniformMatrix4fv(uniforms.bones, false, cyclist.bones(rider.pedalTurns, rider.standingShare));
      gl.uniformMatrix4fv(uniforms.model, false, matrix);
      this.shapes.draw(cyclist.shape);
    };
    const solid = riders.filter(({ jersey }) => jersey);
    gl.uniform1i(uniforms.isRider, 1);

    gl.uniform4fv(uniforms.flatColour, SHADOW_COLOUR);
    stain(gl, () => {
      for (const rider of solid) {
        drawRider(rider, multiply(shadowOn(rider.ground, this.daylight.towardSun, SHADOW_SLANT), rider.body));
      }
    });
    gl.uniform4fv(uniforms.flatColour, CLEAR);
    for (const rider of solid) {
      gl.uniform4fv(uniforms.jersey, rider.jersey || CLEAR);
      drawRider(rider, rider.body);
    }
    const ghost = riders.find(({ jersey }) => !jersey);
    gl.uniform4fv(uniforms.flatColour, GHOST_COLOUR);
    if (ghost) stain(gl, () => drawRider(ghost, ghost.body));
  }
}

/**
 * @param {number[]} place
 * @param {number} heading
 * @param {number} metres
 */
function ahead([x, y, z], heading, metres) {
  return [x + Math.cos(heading) * metres, y, z - Math.sin(heading) * metres];
}

/**
 * The camera keeps to the road just ridden, which is what keeps it out of the walls.
 * @param {World} world
 * @param {number[]} rider
 * @param {HTMLCanvasElement} canvas
 * @returns {Camera}
 */
function cameraBehind({ riders: { glide }, heading, pulledBack, sightMetres }, rider, canvas) {
  const behind = glide.place(glide.metres - EYE.behindMetres - pulledBack * (EYE.atFinishMetres - EYE.behindMetres));
  const eyeHeight = Math.max(behind[1] + EYE.aboveRoadMetres, rider[1] + EYE.leastAboveRiderMetres);
  const [x, y, z] = ahead(rider, heading, TARGET.aheadMetres);
  const isUpright = canvas.clientHeight > canvas.clientWidth;
  return {
    eye: [behind[0], eyeHeight, behind[2]],
    target: [x, y + TARGET.aboveRoadMetres, z],
    lens: isUpright ? LENS.upright : LENS.sideways,
    near: 0.8,
    far: sightMetres * 2.5,
  };
}

/**
 * Whether it is not wholly behind the camera.
 * @param {Shape} shape
 * @param {number[]} eye
 * @param {number} heading
 */
function isAhead(shape, eye, heading) {
  const [forwardX, , forwardZ] = ahead([0, 0, 0], heading, 1);
  const foremostX = forwardX > 0 ? shape.high[0] : shape.low[0];
  const foremostZ = forwardZ > 0 ? shape.high[2] : shape.low[2];
  return (foremostX - eye[0]) * forwardX + (foremostZ - eye[2]) * forwardZ > 0;
}

/**
 * @param {ArrayLike<number>} place
 * @param {number[]} eye
 */
function metresBetween(place, eye) {
  return Math.hypot(place[0] - eye[0], place[2] - eye[2]);
}

/**
 * @param {World} world
 * @param {number[]} eye
 */
function nearestSigns({ tiles }, eye) {
  const near = tiles.pieces.flatMap(({ signs }) =>
    signs.filter(({ place }) => metresBetween(place, eye) < SIGNS.mostMetres),
  );
  near.sort((a, b) => metresBetween(a.place, eye) - metresBetween(b.place, eye));
  return near.slice(0, SIGNS.mostShown);
}

/**
 * Each faces the camera, and shrinks less than its rider does.
 * @param {Rider[]} riders
 * @param {number[]} eye
 * @param {number} heading
 * @returns {import("./signs.js").Sign[]}
 */
function labelsOf(riders, eye, heading) {
  return riders.flatMap(({ label, ground }) => {
    const place = [ground[12], ground[13] + LABEL.aboveRoadMetres, ground[14]];
    const metres = metresBetween(place, eye);
    if (!label || metres < LABEL.leastMetres) return [];
    return [
      { text: label, style: "label", place, heading, height: LABEL.heightMetres + metres * LABEL.growthPerMetre },
    ];
  });
}
