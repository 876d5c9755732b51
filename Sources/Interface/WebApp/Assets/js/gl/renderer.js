// Draws the figure of an exercise, from the meshes that Swift has made.
import { multiply, normalized, shadowOn, viewProjection } from "./matrix.js";
import { enableDepthAndBlending, fitPixelsToSize, link, Shapes, stain } from "./program.js";
import { FRAGMENT_SHADER, VERTEX_SHADER } from "./shaders.js";

/** @typedef {import("./model.js").Placed} Placed */

const CLEAR = [0, 0, 0, 0];
const SHADOW_COLOUR = [0, 0, 0, 0.22];

export class Renderer {
  /** @type {import("./program.js").Program["uniforms"]} */
  uniforms = {};
  towardSun = [0, 1, 0];

  /**
   * Null where the browser has no WebGL2.
   * @param {HTMLCanvasElement} canvas
   */
  static on(canvas) {
    const gl = canvas.getContext("webgl2", { stencil: true });
    return gl ? new Renderer(canvas, gl) : null;
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {WebGL2RenderingContext} gl
   */
  constructor(canvas, gl) {
    this.canvas = canvas;
    this.gl = gl;
    this.shapes = new Shapes(gl);
    this.prepare();
    // Phones take the context away while they are locked.
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => this.prepare());
  }

  /** @private */
  prepare() {
    const { gl } = this;
    const { program, uniforms } = link(gl, VERTEX_SHADER, FRAGMENT_SHADER);
    this.shapes = new Shapes(gl);
    this.uniforms = uniforms;
    gl.useProgram(program);
    enableDepthAndBlending(gl);
  }

  /**
   * Starts a frame, cleared to transparent.
   * @param {import("./matrix.js").Camera} camera
   * @param {number[]} sun Toward it.
   */
  begin(camera, sun) {
    const { canvas, gl, uniforms } = this;
    fitPixelsToSize(canvas);
    gl.viewport(0, 0, canvas.width, canvas.height);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);
    this.towardSun = normalized(sun);
    gl.uniformMatrix4fv(uniforms.camera, false, viewProjection(camera, canvas.width / canvas.height));
    gl.uniform3fv(uniforms.eye, camera.eye);
    gl.uniform3fv(uniforms.sun, this.towardSun);
  }

  /**
   * @param {Placed[]} things
   * @param {{ gloss?: number, colour?: number[] }} [look] With a colour there is no lighting.
   */
  draw(things, { gloss = 0, colour = CLEAR } = {}) {
    const { gl, uniforms } = this;
    gl.uniform1f(uniforms.gloss, gloss);
    gl.uniform4fv(uniforms.flatColour, colour);
    for (const { shape, matrix } of things) {
      gl.uniformMatrix4fv(uniforms.model, false, matrix);
      this.shapes.draw(shape);
    }
  }

  /**
   * Lays a flat colour over what is there.
   * @param {Placed[]} things
   * @param {number[]} colour
   */
  stain(things, colour) {
    stain(this.gl, () => this.draw(things, { colour }));
  }

  /**
   * @param {Placed[]} things
   * @param {Float32Array} ground The shadow falls on the level plane of this placement.
   * @param {number} slant 0 is straight down, and 1 as the sun has it.
   */
  shadow(things, ground, slant) {
    const flatten = shadowOn(ground, this.towardSun, slant);
    const flattened = things.map(({ shape, matrix }) => ({ shape, matrix: multiply(flatten, matrix) }));
    this.stain(flattened, SHADOW_COLOUR);
  }
}
