// What both renderers need of WebGL: programs, and shapes on the graphics card.

/** @typedef {import("./model.js").Shape} Shape */
/** @typedef {{ program: WebGLProgram, uniforms: Record<string, WebGLUniformLocation | null> }} Program */
/** @typedef {{ vertexArray: WebGLVertexArrayObject, buffers: WebGLBuffer[] }} Uploaded */

/** Where a vertex shader takes each of a shape's arrays. */
export const ATTRIBUTES = { position: 0, normal: 1, colour: 2, bone: 3 };

/** More would cost frames, and not show. */
const HIGHEST_PIXEL_RATIO = 2;

/**
 * @param {WebGL2RenderingContext} gl
 * @param {string} vertexShader
 * @param {string} fragmentShader
 * @returns {Program}
 */
export function link(gl, vertexShader, fragmentShader) {
  const program = gl.createProgram();
  gl.attachShader(program, compile(gl, gl.VERTEX_SHADER, vertexShader));
  gl.attachShader(program, compile(gl, gl.FRAGMENT_SHADER, fragmentShader));
  gl.linkProgram(program);
  /** @type {Program["uniforms"]} */
  const uniforms = {};
  for (const [, name] of (vertexShader + fragmentShader).matchAll(/uniform [\w ]+ (\w+)/g)) {
    uniforms[name] = gl.getUniformLocation(program, name);
  }
  return { program, uniforms };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} [sharpness] The share of the screen's pixels to draw, each way.
 */
export function fitPixelsToSize(canvas, sharpness = 1) {
  const ratio = Math.min(devicePixelRatio, HIGHEST_PIXEL_RATIO) * sharpness;
  const width = Math.round(canvas.clientWidth * ratio);
  const height = Math.round(canvas.clientHeight * ratio);
  if (canvas.width === width && canvas.height === height) return;
  canvas.width = width;
  canvas.height = height;
}

/**
 * Lays what `draw` draws over what is there, on each pixel once however much of it overlaps.
 * @param {WebGL2RenderingContext} gl
 * @param {() => void} draw
 */
export function stain(gl, draw) {
  gl.clear(gl.STENCIL_BUFFER_BIT);
  gl.enable(gl.STENCIL_TEST);
  gl.stencilFunc(gl.EQUAL, 0, 0xff);
  gl.stencilOp(gl.KEEP, gl.KEEP, gl.INCR);
  gl.depthMask(false);
  gl.disable(gl.CULL_FACE);
  draw();
  gl.enable(gl.CULL_FACE);
  gl.depthMask(true);
  gl.disable(gl.STENCIL_TEST);
}

/** @param {WebGL2RenderingContext} gl */
export function enableDepthAndBlending(gl) {
  gl.enable(gl.DEPTH_TEST);
  gl.enable(gl.CULL_FACE);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
}

/** Each shape goes to the graphics card when it is first drawn. */
export class Shapes {
  /** @type {WeakMap<Shape, Uploaded>} */
  #uploaded = new WeakMap();

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
  }

  /** @param {Shape} shape */
  draw(shape) {
    const { gl } = this;
    const uploaded = this.#uploaded.get(shape) || upload(gl, shape);
    this.#uploaded.set(shape, uploaded);
    gl.bindVertexArray(uploaded.vertexArray);
    gl.drawElements(gl.TRIANGLES, shape.indices.length, gl.UNSIGNED_INT, 0);
  }

  /**
   * Frees what the shape takes on the graphics card.
   * @param {Shape} shape
   */
  release(shape) {
    const uploaded = this.#uploaded.get(shape);
    if (!uploaded) return;
    for (const buffer of uploaded.buffers) this.gl.deleteBuffer(buffer);
    this.gl.deleteVertexArray(uploaded.vertexArray);
    this.#uploaded.delete(shape);
  }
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
  const buffers = [
    feed(gl, ATTRIBUTES.position, shape.positions, 3, gl.FLOAT),
    feed(gl, ATTRIBUTES.normal, shape.normals, 3, gl.FLOAT),
    feed(gl, ATTRIBUTES.colour, shape.colours, 4, gl.UNSIGNED_SHORT),
    bindNewBuffer(gl, gl.ELEMENT_ARRAY_BUFFER, shape.indices),
  ];
  if (shape.bones) buffers.push(feed(gl, ATTRIBUTES.bone, shape.bones, 1, gl.FLOAT));
  return { vertexArray, buffers };
}

/**
 * Whole numbers are taken as shares, from 0 to 1.
 * @param {WebGL2RenderingContext} gl
 * @param {number} attribute
 * @param {ArrayBufferView} data
 * @param {number} width How many numbers each vertex has.
 * @param {GLenum} type
 */
function feed(gl, attribute, data, width, type) {
  const buffer = bindNewBuffer(gl, gl.ARRAY_BUFFER, data);
  gl.enableVertexAttribArray(attribute);
  gl.vertexAttribPointer(attribute, width, type, type !== gl.FLOAT, 0, 0);
  return buffer;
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
