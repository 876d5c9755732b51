// The one WebGL2 renderer. It draws the meshes that Swift has made.
import { dot, flattening, multiply, normalized, viewProjection } from "./matrix.js";
import { ATTRIBUTES, FRAGMENT_SHADER, UNIFORMS, VERTEX_SHADER } from "./shaders.js";

/** @typedef {import("./model.js").Shape} Shape */
/** @typedef {import("./model.js").Placed} Placed */
/** @typedef {{ vertexArray: WebGLVertexArrayObject, buffers: WebGLBuffer[] }} Uploaded */

const CLEAR = [0, 0, 0, 0];
const SHADOW_COLOUR = [0, 0, 0, 0.22];
/** Keeps a shadow from flickering in and out of the ground. */
const SHADOW_LIFT_METRES = 0.01;
/** More would cost frames, and not show. */
const HIGHEST_PIXEL_RATIO = 2;

export class Renderer {
  /** @type {WeakMap<Shape, Uploaded>} */
  uploaded = new WeakMap();
  /** @type {Record<string, WebGLUniformLocation | null>} */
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
    this.prepare();
    // Phones take the context away while they are locked.
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => this.prepare());
  }

  /** @private */
  prepare() {
    const { gl } = this;
    this.uploaded = new WeakMap();
    const program = gl.createProgram();
    gl.attachShader(program, compile(gl, gl.VERTEX_SHADER, VERTEX_SHADER));
    gl.attachShader(program, compile(gl, gl.FRAGMENT_SHADER, FRAGMENT_SHADER));
    gl.linkProgram(program);
    gl.useProgram(program);
    for (const name of UNIFORMS) this.uniforms[name] = gl.getUniformLocation(program, name);
    gl.enable(gl.DEPTH_TEST);
    gl.enable(gl.CULL_FACE);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /**
   * Starts a frame, cleared to transparent.
   * @param {import("./matrix.js").Camera} camera
   * @param {number[]} sun Toward it.
   * @param {number[]} haze Its colour, and one over the distance at which it thickens.
   */
  begin(camera, sun, haze = CLEAR) {
    const { canvas, gl, uniforms } = this;
    fitPixelsToSize(canvas);
    gl.viewport(0, 0, canvas.width, canvas.height);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);
    this.towardSun = normalized(sun);
    gl.uniformMatrix4fv(uniforms.camera, false, viewProjection(camera, canvas.width / canvas.height));
    gl.uniform3fv(uniforms.eye, camera.eye);
    gl.uniform3fv(uniforms.sun, this.towardSun);
    gl.uniform4fv(uniforms.haze, haze);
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
      gl.bindVertexArray(this.vertexArrayOf(shape));
      gl.uniformMatrix4fv(uniforms.model, false, matrix);
      gl.drawElements(gl.TRIANGLES, shape.indices.length, gl.UNSIGNED_INT, 0);
    }
  }

  /**
   * Lays a flat colour over what is there, on each pixel once however many of the things overlap.
   * @param {Placed[]} things
   * @param {number[]} colour
   */
  stain(things, colour) {
    const { gl } = this;
    gl.clear(gl.STENCIL_BUFFER_BIT);
    gl.enable(gl.STENCIL_TEST);
    gl.stencilFunc(gl.EQUAL, 0, 0xff);
    gl.stencilOp(gl.KEEP, gl.KEEP, gl.INCR);
    gl.depthMask(false);
    gl.disable(gl.CULL_FACE);
    this.draw(things, { colour });
    gl.enable(gl.CULL_FACE);
    gl.depthMask(true);
    gl.disable(gl.STENCIL_TEST);
  }

  /**
   * @param {Placed[]} things
   * @param {Float32Array} ground The shadow falls on the level plane of this placement.
   * @param {number} slant 0 is straight down, and 1 as the sun has it.
   */
  shadow(things, ground, slant) {
    const groundUp = ground.subarray(4, 7);
    const groundPlace = ground.subarray(12, 15);
    const plane = [...groundUp, -dot(groundUp, groundPlace) - SHADOW_LIFT_METRES];
    const [x, y, z] = this.towardSun;
    const flatten = flattening(plane, [slant * x, y, slant * z]);
    const flattened = things.map(({ shape, matrix }) => ({ shape, matrix: multiply(flatten, matrix) }));
    this.stain(flattened, SHADOW_COLOUR);
  }

  /**
   * Frees what the shape takes on the graphics card.
   * @param {Shape} shape
   */
  release(shape) {
    const uploaded = this.uploaded.get(shape);
    if (!uploaded) return;
    for (const buffer of uploaded.buffers) this.gl.deleteBuffer(buffer);
    this.gl.deleteVertexArray(uploaded.vertexArray);
    this.uploaded.delete(shape);
  }

  /**
   * @private
   * @param {Shape} shape
   */
  vertexArrayOf(shape) {
    let uploaded = this.uploaded.get(shape);
    if (!uploaded) {
      uploaded = upload(this.gl, shape);
      this.uploaded.set(shape, uploaded);
    }
    return uploaded.vertexArray;
  }
}

/** @param {HTMLCanvasElement} canvas */
function fitPixelsToSize(canvas) {
  const ratio = Math.min(devicePixelRatio, HIGHEST_PIXEL_RATIO);
  const width = Math.round(canvas.clientWidth * ratio);
  const height = Math.round(canvas.clientHeight * ratio);
  if (canvas.width === width && canvas.height === height) return;
  canvas.width = width;
  canvas.height = height;
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {GLenum} type
 * @param {string} source
 */
function compile(gl, type, source) {
  const shader = /** @type {WebGLShader} */ (gl.createShader(type));
  gl.shaderSource(shader, source);
  gl.compileShader(shader);
  return shader;
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {Shape} shape
 * @returns {Uploaded}
 */
function upload(gl, shape) {
  const vertexArray = gl.createVertexArray();
  gl.bindVertexArray(vertexArray);
  for (const attribute of Object.values(ATTRIBUTES)) gl.enableVertexAttribArray(attribute);

  const positions = bindNewBuffer(gl, gl.ARRAY_BUFFER, shape.positions);
  gl.vertexAttribPointer(ATTRIBUTES.position, 3, gl.FLOAT, false, 0, 0);
  const normals = bindNewBuffer(gl, gl.ARRAY_BUFFER, shape.normals);
  gl.vertexAttribPointer(ATTRIBUTES.normal, 3, gl.FLOAT, false, 0, 0);
  const colours = bindNewBuffer(gl, gl.ARRAY_BUFFER, shape.colours);
  gl.vertexAttribPointer(ATTRIBUTES.colour, 4, gl.UNSIGNED_SHORT, true, 0, 0);
  const indices = bindNewBuffer(gl, gl.ELEMENT_ARRAY_BUFFER, shape.indices);
  return { vertexArray, buffers: [positions, normals, colours, indices] };
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {GLenum} target
 * @param {ArrayBufferView} data
 */
function bindNewBuffer(gl, target, data) {
  const buffer = gl.createBuffer();
  gl.bindBuffer(target, buffer);
  gl.bufferData(target, data, gl.STATIC_DRAW);
  return buffer;
}
