// The sky, its sun and its clouds, behind everything else.
import { view } from "../gl/matrix.js";
import { link } from "../gl/program.js";
import { NOISE } from "./world-shaders.js";

/** One triangle covers the screen. */
const VERTEX_SHADER = `#version 300 es
uniform mat4 turn;
uniform vec2 lens;
out vec3 ray;

void main() {
  vec2 corner = vec2(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1);
  ray = vec3(corner * lens, -1) * mat3(turn);
  gl_Position = vec4(corner, 0, 1);
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
in vec3 ray;
uniform vec3 sun;
uniform vec3 zenith;
uniform vec3 horizon;
out vec4 result;
${NOISE}

void main() {
  vec3 direction = normalize(ray);
  float height = max(0.0, direction.y);
  vec3 colour = mix(zenith, horizon, exp(-5.0 * height));
  vec2 overhead = direction.xz / (height + 0.12);
  float cloud = 0.6 * noise(overhead * 1.1) + 0.28 * noise(overhead * 2.9) + 0.12 * noise(overhead * 8.0);
  colour = mix(colour, horizon * 0.6 + 0.4, smoothstep(0.56, 0.8, cloud) * smoothstep(0.02, 0.2, height));
  float sunward = max(0.0, dot(direction, sun));
  colour += vec3(1, 0.9, 0.7) * (0.3 * pow(sunward, 60.0) + smoothstep(0.9993, 0.9996, sunward));
  result = vec4(min(colour, 1.0), 1);
}`;

export class Sky {
  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
    this.program = link(gl, VERTEX_SHADER, FRAGMENT_SHADER);
  }

  /**
   * @param {import("../gl/matrix.js").Camera} camera
   * @param {number} aspect Width over height.
   * @param {import("./daylight.js").Daylight} daylight
   */
  draw(camera, aspect, daylight) {
    const { gl } = this;
    const { program, uniforms } = this.program;
    gl.useProgram(program);
    gl.uniformMatrix4fv(uniforms.turn, false, view(camera));
    gl.uniform2f(uniforms.lens, camera.lens * aspect, camera.lens);
    gl.uniform3fv(uniforms.sun, daylight.towardSun);
    gl.uniform3fv(uniforms.zenith, daylight.zenith);
    gl.uniform3fv(uniforms.horizon, daylight.horizon);
    gl.bindVertexArray(null);
    gl.depthMask(false);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.depthMask(true);
  }
}
