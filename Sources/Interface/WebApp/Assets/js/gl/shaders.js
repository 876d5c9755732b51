// The figure, lit by a sun and a sky.
import { ATTRIBUTES } from "./program.js";

export const VERTEX_SHADER = `#version 300 es
layout(location = ${ATTRIBUTES.position}) in vec3 position;
layout(location = ${ATTRIBUTES.normal}) in vec3 normal;
layout(location = ${ATTRIBUTES.colour}) in vec4 colour;
uniform mat4 camera;
uniform mat4 model;
out vec3 place;
out vec3 facing;
out vec4 paint;

void main() {
  place = (model * vec4(position, 1)).xyz;
  facing = mat3(model) * normal;
  paint = colour;
  gl_Position = camera * vec4(place, 1);
}`;

export const FRAGMENT_SHADER = `#version 300 es
precision highp float;
in vec3 place;
in vec3 facing;
in vec4 paint;
uniform vec3 eye;
uniform vec3 sun;
uniform vec4 flatColour;
uniform float gloss;
out vec4 result;

const vec3 GROUND_LIGHT = vec3(0.27, 0.24, 0.22);
const vec3 SKY_LIGHT = vec3(0.47, 0.5, 0.56);
const vec3 SUN_LIGHT = vec3(0.68, 0.62, 0.53);
const float SHININESS = 24.0;
const float GAMMA = 2.2;

void main() {
  if (flatColour.a > 0.0) {
    result = vec4(flatColour.rgb * flatColour.a, flatColour.a);
    return;
  }
  vec3 normal = normalize(facing);
  vec3 ambient = mix(GROUND_LIGHT, SKY_LIGHT, normal.y * 0.5 + 0.5);
  vec3 direct = SUN_LIGHT * max(0.0, dot(normal, sun) * 0.9 + 0.1);
  vec3 halfway = normalize(sun + normalize(eye - place));
  float highlight = gloss * pow(max(0.0, dot(normal, halfway)), SHININESS);
  vec3 lit = paint.rgb * (ambient + direct) + highlight;
  result = vec4(pow(lit, vec3(1.0 / GAMMA)), 1);
}`;
