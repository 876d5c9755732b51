// Street names, boards and the labels over riders. Each text is lettered once, and kept while it is in use.
import { link } from "../gl/program.js";

/**
 * @typedef {object} Sign
 * @property {string} text
 * @property {string} style
 * @property {number[]} place Its centre.
 * @property {number} heading Of a rider who reads it.
 * @property {number} height In metres.
 */

/** @typedef {{ texture: WebGLTexture, aspect: number }} Lettering */

/** @type {Record<string, { board: string, ink: string }>} */
const STYLES = {
  street: { board: "#1c4c8c", ink: "#ffffff" },
  distance: { board: "#ffffff", ink: "#1d1a17" },
  hairpin: { board: "#6b3f22", ink: "#ffffff" },
  banner: { board: "#f2711c", ink: "#ffffff" },
  label: { board: "#20262d", ink: "#ffffff" },
};
const PIXELS_HIGH = 64;
const MARGIN_PIXELS = 18;
const MOST_PIXELS_WIDE = 440;
const FONT = "700 42px system-ui, sans-serif";
const MOST_KEPT = 60;

const VERTEX_SHADER = `#version 300 es
uniform mat4 camera;
uniform vec3 centre;
uniform vec3 halfSize;
out vec2 spot;

void main() {
  spot = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  vec2 corner = spot * 2.0 - 1.0;
  gl_Position = camera * vec4(centre + halfSize * vec3(corner.x, -corner.y, corner.x), 1);
}`;

/** From behind it reads the right way round too. */
const FRAGMENT_SHADER = `#version 300 es
precision mediump float;
in vec2 spot;
uniform sampler2D lettering;
out vec4 result;

void main() {
  result = texture(lettering, vec2(gl_FrontFacing ? 1.0 - spot.x : spot.x, spot.y));
}`;

export class Signs {
  /** @type {Map<string, Lettering>} The one that was used last comes last. */
  #letterings = new Map();

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
    this.program = link(gl, VERTEX_SHADER, FRAGMENT_SHADER);
  }

  /**
   * @param {Sign[]} signs
   * @param {Float32Array} camera
   */
  draw(signs, camera) {
    const { gl } = this;
    const { program, uniforms } = this.program;
    gl.useProgram(program);
    gl.uniformMatrix4fv(uniforms.camera, false, camera);
    gl.bindVertexArray(null);
    gl.disable(gl.CULL_FACE);
    for (const sign of signs) {
      const { texture, aspect } = this.letteringOf(sign);
      const halfWidth = (sign.height * aspect) / 2;
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.uniform3fv(uniforms.centre, sign.place);
      gl.uniform3f(
        uniforms.halfSize,
        Math.sin(sign.heading) * halfWidth,
        sign.height / 2,
        Math.cos(sign.heading) * halfWidth,
      );
      gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
    }
    gl.enable(gl.CULL_FACE);
  }

  /**
   * @private
   * @param {Sign} sign
   */
  letteringOf(sign) {
    const key = `${sign.style} ${sign.text}`;
    const lettering = this.#letterings.get(key) || letter(this.gl, sign);
    this.#letterings.delete(key);
    this.#letterings.set(key, lettering);
    if (this.#letterings.size > MOST_KEPT) {
      const [[oldestKey, oldest]] = this.#letterings;
      this.gl.deleteTexture(oldest.texture);
      this.#letterings.delete(oldestKey);
    }
    return lettering;
  }
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {Sign} sign
 * @returns {Lettering}
 */
function letter(gl, { text, style }) {
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.font = FONT;
  const textWidth = Math.min(MOST_PIXELS_WIDE, Math.ceil(pen.measureText(text).width));
  // Setting the size also resets the pen.
  canvas.width = textWidth + 2 * MARGIN_PIXELS;
  canvas.height = PIXELS_HIGH;
  pen.fillStyle = STYLES[style].board;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = STYLES[style].ink;
  pen.font = FONT;
  pen.textBaseline = "middle";
  pen.fillText(text, MARGIN_PIXELS, PIXELS_HIGH / 2 + 2, textWidth);

  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, canvas);
  gl.generateMipmap(gl.TEXTURE_2D);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
  return { texture, aspect: canvas.width / canvas.height };
}
