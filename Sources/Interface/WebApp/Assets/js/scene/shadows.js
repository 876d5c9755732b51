// What the sun sees of the scenery round the rider. It stands still, so it is drawn again only now and then.
import { IDENTITY, multiply, view } from "../gl/matrix.js";
import { ATTRIBUTES, link } from "../gl/program.js";

/** @typedef {import("../gl/model.js").Shape} Shape */

const PIXELS = 2048;
const REACH_METRES = 170;
/** Toward the sun and away from it. A ridge this far off still shades the road. */
const DEPTH_METRES = 900;
const REDRAW_AFTER_METRES = 35;

const VERTEX_SHADER = `#version 300 es
layout(location = ${ATTRIBUTES.position}) in vec3 position;
uniform mat4 camera;

void main() {
  gl_Position = camera * vec4(position, 1);
}`;

const FRAGMENT_SHADER = `#version 300 es
void main() {}`;

export class Shadows {
  /** From the world to the sun's picture. */
  camera = IDENTITY;
  #centre = [Number.POSITIVE_INFINITY, 0, 0];
  #shapeCount = 0;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
    this.program = link(gl, VERTEX_SHADER, FRAGMENT_SHADER);
    this.texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.DEPTH_COMPONENT24, PIXELS, PIXELS);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
    this.framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, this.texture, 0);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  }

  /**
   * @param {number[]} centre Of what is to have shadows.
   * @param {number[]} towardSun
   * @param {Shape[]} casters
   * @param {import("../gl/program.js").Shapes} shapes
   */
  update(centre, towardSun, casters, shapes) {
    const moved = Math.hypot(...centre.map((value, axis) => value - this.#centre[axis]));
    if (moved < REDRAW_AFTER_METRES && casters.length === this.#shapeCount) return;
    this.#centre = centre;
    this.#shapeCount = casters.length;
    this.camera = cameraOn(centre, towardSun);

    const { gl } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    gl.viewport(0, 0, PIXELS, PIXELS);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    gl.useProgram(this.program.program);
    gl.uniformMatrix4fv(this.program.uniforms.camera, false, this.camera);
    for (const shape of casters) {
      if (isSeen(shape, this.camera)) shapes.draw(shape);
    }
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  }
}

/**
 * It moves by whole pixels, so that the edges of shadows stay put when it is drawn again.
 * @param {number[]} centre
 * @param {number[]} towardSun
 */
function cameraOn(centre, towardSun) {
  const projection = [
    ...[1 / REACH_METRES, 0, 0, 0],
    ...[0, 1 / REACH_METRES, 0, 0],
    ...[0, 0, -1 / DEPTH_METRES, 0],
    ...[0, 0, 0, 1],
  ];
  const target = centre.map((value, axis) => value - towardSun[axis]);
  const camera = multiply(projection, view({ eye: centre, target }));
  for (const shift of [12, 13]) camera[shift] = Math.round((camera[shift] * PIXELS) / 2) / (PIXELS / 2);
  return camera;
}

/**
 * @param {Shape} shape
 * @param {Float32Array} camera
 */
function isSeen({ low, high }, camera) {
  return [0, 1].every((row) => {
    let middle = camera[12 + row];
    let reach = 1;
    for (let axis = 0; axis < 3; axis++) {
      middle += (camera[4 * axis + row] * (low[axis] + high[axis])) / 2;
      reach += (Math.abs(camera[4 * axis + row]) * (high[axis] - low[axis])) / 2;
    }
    return Math.abs(middle) < reach;
  });
}
