// Light from a sun and a sky, windows on walls, and haze in the distance.

/** Where the vertex shader takes each of a shape's arrays. */
export const ATTRIBUTES = { position: 0, normal: 1, colour: 2 };

export const UNIFORMS = ["camera", "model", "eye", "sun", "haze", "flatColour", "gloss"];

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
uniform vec4 haze;
uniform vec4 flatColour;
uniform float gloss;
out vec4 result;

const vec3 GROUND_LIGHT = vec3(0.27, 0.24, 0.22);
const vec3 SKY_LIGHT = vec3(0.47, 0.5, 0.56);
const vec3 SUN_LIGHT = vec3(0.68, 0.62, 0.53);
const vec3 GLASS = vec3(0.1, 0.16, 0.24);
const float BAY_METRES = 2.7;
const float STOREY_METRES = 3.2;
const float MEAN_GLASS_SHARE = 0.24;
const float SHININESS = 24.0;
const float GAMMA = 2.2;

// The paint, with windows on a wall. They fade out before they are small enough to shimmer.
vec3 surfaceColour(vec3 normal) {
  float metresAlongWall = dot(place.xz, vec2(normal.z, -normal.x));
  vec2 cell = vec2(metresAlongWall / BAY_METRES, place.y / STOREY_METRES);
  vec2 blur = fwidth(cell) + 1e-4;
  bool isGroundFloor = place.y < STOREY_METRES;
  vec2 halfPane = vec2(isGroundFloor ? 0.36 : 0.22, 0.27);
  vec2 inPane = clamp((halfPane - abs(fract(cell) - 0.5)) / blur + 0.5, 0.0, 1.0);
  float fade = smoothstep(0.15, 0.45, max(blur.x, blur.y));
  bool hasWindows = paint.a < 0.75;
  float glassShare = hasWindows ? mix(inPane.x * inPane.y, MEAN_GLASS_SHARE, fade) : 0.0;
  return mix(paint.rgb, GLASS + 0.12 * fract(cell.y), glassShare);
}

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
  vec3 lit = surfaceColour(normal) * (ambient + direct) + highlight;

  float depthInHaze = distance(eye, place) * haze.a;
  float clearness = exp(-depthInHaze * depthInHaze);
  result = vec4(mix(haze.rgb, pow(lit, vec3(1.0 / GAMMA)), clearness), 1);
}`;
