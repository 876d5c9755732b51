// The one WebGL2 renderer. It draws the meshes that Swift has made, lit by a sun and a sky.
import { multiply, viewProjection } from "./matrix.js";

/** @typedef {import("./model.js").Shape} Shape */
/** @typedef {{ shape: Shape, matrix: Float32Array }} Placed */

const VERTEX = `#version 300 es
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 colour;
uniform mat4 camera, model;
out vec3 place, facing;
out vec4 paint;
void main() {
  place = (model * vec4(position, 1)).xyz;
  facing = mat3(model) * normal;
  paint = colour;
  gl_Position = camera * vec4(place, 1);
}`;

const FRAGMENT = `#version 300 es
precision highp float;
in vec3 place, facing;
in vec4 paint;
uniform vec3 eye, sun;
uniform vec4 haze, flatColour;
uniform float gloss;
out vec4 result;
void main() {
  if (flatColour.a > 0.0) {
    result = vec4(flatColour.rgb * flatColour.a, flatColour.a);
    return;
  }
  vec3 n = normalize(facing), view = normalize(eye - place);
  vec3 sky = mix(vec3(0.27, 0.24, 0.22), vec3(0.47, 0.5, 0.56), n.y * 0.5 + 0.5);
  // A wall's windows, faded out before they are small enough to shimmer.
  vec2 cell = vec2(dot(place.xz, vec2(n.z, -n.x)) / 2.7, place.y / 3.2), blur = fwidth(cell) + 1e-4;
  vec2 pane = clamp((vec2(place.y < 3.2 ? 0.36 : 0.22, 0.27) - abs(fract(cell) - 0.5)) / blur + 0.5, 0.0, 1.0);
  float glass = paint.a < 0.75 ? mix(pane.x * pane.y, 0.24, smoothstep(0.15, 0.45, max(blur.x, blur.y))) : 0.0;
  vec3 lit = mix(paint.rgb, vec3(0.1, 0.16, 0.24) + 0.12 * fract(cell.y), glass) * (sky + vec3(0.68, 0.62, 0.53) * max(0.0, dot(n, sun) * 0.9 + 0.1));
  lit += gloss * pow(max(0.0, dot(n, normalize(sun + view))), 24.0);
  float far = distance(eye, place) * haze.a;
  result = vec4(mix(haze.rgb, pow(lit, vec3(1.0 / 2.2)), exp(-far * far)), 1);
}`;

/**
 * Null where the browser has no WebGL2.
 * @param {HTMLCanvasElement} canvas
 */
export function makeRenderer(canvas) {
  const context = canvas.getContext("webgl2", { stencil: true });
  if (!context) return null;
  const gl = context;
  /** @type {WeakMap<Shape, { array: WebGLVertexArrayObject, buffers: WebGLBuffer[] }>} */
  let uploaded = new WeakMap();
  /** @type {Record<string, WebGLUniformLocation | null>} */
  const uniforms = {};
  let light = [0, 1, 0];

  function prepare() {
    uploaded = new WeakMap();
    const program = gl.createProgram();
    for (const [type, source] of /** @type {const} */ ([
      [gl.VERTEX_SHADER, VERTEX],
      [gl.FRAGMENT_SHADER, FRAGMENT],
    ])) {
      const shader = /** @type {WebGLShader} */ (gl.createShader(type));
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    for (const name of ["camera", "model", "eye", "sun", "haze", "flatColour", "gloss"])
      uniforms[name] = gl.getUniformLocation(program, name);
    for (const feature of [gl.DEPTH_TEST, gl.BLEND, gl.CULL_FACE]) gl.enable(feature);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** @param {Shape} shape */
  function upload(shape) {
    const array = gl.createVertexArray();
    gl.bindVertexArray(array);
    const buffers = [shape.positions, shape.normals, shape.colours, shape.indices].map((data, index) => {
      const [buffer, kind] = [gl.createBuffer(), index === 3 ? gl.ELEMENT_ARRAY_BUFFER : gl.ARRAY_BUFFER];
      gl.bindBuffer(kind, buffer);
      gl.bufferData(kind, data, gl.STATIC_DRAW);
      if (index < 3) gl.enableVertexAttribArray(index);
      if (index < 2) gl.vertexAttribPointer(index, 3, gl.FLOAT, false, 0, 0);
      if (index === 2) gl.vertexAttribPointer(index, 4, gl.UNSIGNED_SHORT, true, 0, 0);
      return buffer;
    });
    uploaded.set(shape, { array, buffers });
    return array;
  }

  /**
   * @param {Placed[]} things
   * @param {{ gloss?: number, colour?: number[] }} [look] With a colour there is no lighting.
   */
  function draw(things, { gloss = 0, colour = [0, 0, 0, 0] } = {}) {
    gl.uniform1f(uniforms.gloss, gloss);
    gl.uniform4fv(uniforms.flatColour, colour);
    for (const { shape, matrix } of things) {
      gl.bindVertexArray(uploaded.get(shape)?.array ?? upload(shape));
      gl.uniformMatrix4fv(uniforms.model, false, matrix);
      gl.drawElements(gl.TRIANGLES, shape.indices.length, gl.UNSIGNED_INT, 0);
    }
  }

  prepare();
  // Phones take the context away while they are locked.
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", prepare);

  return {
    draw,

    /**
     * Clears to transparent.
     * @param {Parameters<typeof viewProjection>[0]} camera
     * @param {number[]} sun Toward it.
     * @param {number[]} haze Its colour, and one over the distance at which it thickens.
     */
    begin(camera, sun, haze = [0, 0, 0, 0]) {
      const scale = Math.min(devicePixelRatio, 2);
      const [width, height] = [Math.round(canvas.clientWidth * scale), Math.round(canvas.clientHeight * scale)];
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      gl.viewport(0, 0, width, height);
      gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);
      light = sun.map((value) => value / Math.hypot(...sun));
      gl.uniformMatrix4fv(uniforms.camera, false, viewProjection(camera, width / height));
      gl.uniform3fv(uniforms.eye, camera.eye);
      gl.uniform3fv(uniforms.sun, light);
      gl.uniform4fv(uniforms.haze, haze);
    },

    /**
     * Flat things laid over what is there, each pixel once however many of them overlap.
     * @param {Placed[]} things
     * @param {number[]} colour
     */
    stain(things, colour) {
      gl.clear(gl.STENCIL_BUFFER_BIT);
      gl.enable(gl.STENCIL_TEST);
      gl.stencilFunc(gl.EQUAL, 0, 0xff);
      gl.stencilOp(gl.KEEP, gl.KEEP, gl.INCR);
      gl.depthMask(false);
      gl.disable(gl.CULL_FACE);
      draw(things, { colour });
      gl.enable(gl.CULL_FACE);
      gl.depthMask(true);
      gl.disable(gl.STENCIL_TEST);
    },

    /**
     * @param {Placed[]} things
     * @param {Float32Array} ground The shadow falls on the level plane of this placement.
     * @param {number} slant 0 is straight down, and 1 as the sun has it.
     */
    shadow(things, ground, slant) {
      const [normal, ray] = [ground.subarray(4, 7), [slant * light[0], light[1], slant * light[2]]];
      const plane = [...normal, -(normal[0] * ground[12] + normal[1] * ground[13] + normal[2] * ground[14]) - 0.01];
      const along = normal[0] * ray[0] + normal[1] * ray[1] + normal[2] * ray[2];
      const flatten = Array.from(
        { length: 16 },
        (_, i) => Number(i % 5 === 0) - ((ray[i & 3] ?? 0) * plane[i >> 2]) / along,
      );
      this.stain(
        things.map(({ shape, matrix }) => ({ shape, matrix: multiply(flatten, matrix) })),
        [0, 0, 0, 0.22],
      );
    },

    /** @param {Shape} shape */
    release(shape) {
      for (const buffer of uploaded.get(shape)?.buffers ?? []) gl.deleteBuffer(buffer);
      gl.deleteVertexArray(uploaded.get(shape)?.array ?? null);
      uploaded.delete(shape);
    },
  };
}
