// The world's surfaces: sun, shadow and haze, and the windows, shops and waves that a colour's finish asks for.
import { ATTRIBUTES } from "../gl/program.js";

/** A cyclist has fewer parts. */
const MOST_BONES = 30;

/** Smooth noise from 0 to 1, for any shader. */
export const NOISE = `
float chance(vec2 cell) {
  vec3 scrambled = fract(cell.xyx * 0.1031);
  scrambled += dot(scrambled, scrambled.yzx + 33.33);
  return fract((scrambled.x + scrambled.y) * scrambled.z);
}

float noise(vec2 point) {
  vec2 cell = floor(point);
  vec2 within = smoothstep(0.0, 1.0, fract(point));
  float south = mix(chance(cell), chance(cell + vec2(1, 0)), within.x);
  float north = mix(chance(cell + vec2(0, 1)), chance(cell + vec2(1, 1)), within.x);
  return mix(south, north, within.y);
}`;

export const VERTEX_SHADER = `#version 300 es
layout(location = ${ATTRIBUTES.position}) in vec3 position;
layout(location = ${ATTRIBUTES.normal}) in vec3 normal;
layout(location = ${ATTRIBUTES.colour}) in vec4 colour;
layout(location = ${ATTRIBUTES.bone}) in float bone;
uniform mat4 camera;
uniform mat4 model;
uniform bool isRider;
uniform mat4 bones[${MOST_BONES}];
out vec3 place;
out vec3 facing;
out vec3 paint;
flat out int finish;
flat out float floorHeight;

void main() {
  mat4 placement = isRider ? model * bones[int(bone)] : model;
  place = (placement * vec4(position, 1)).xyz;
  facing = mat3(placement) * normal;
  paint = colour.rgb;
  // As Colour.finished packs it.
  int bits = int(round((1.0 - colour.a) * 255.0));
  finish = bits >> 5;
  floorHeight = float(bits & 31) / 10.0;
  gl_Position = camera * vec4(place, 1);
}`;

const FRONTS = `
const int WINDOWS = 1;
const int SHUTTERS = 2;
const int BALCONIES = 3;
const int SHOPS = 4;
const vec2 BAY_AND_STOREY = vec2(2.7, 3.2);
const vec3 GLASS = vec3(0.05, 0.08, 0.12);
const vec3 FRAME = vec3(0.8, 0.78, 0.73);
const vec3 LAMP = vec3(1.0, 0.62, 0.22);

// How much of this pixel lies in a rectangle of the cell.
float within(vec2 spot, vec2 blur, vec2 centre, vec2 halfSize) {
  vec2 cover = clamp((halfSize - abs(spot - centre)) / blur + 0.5, 0.0, 1.0);
  return cover.x * cover.y;
}

// The wall with its windows, and in the last number how much of a lit window is here.
vec4 front(vec2 cell, vec2 blur) {
  vec2 spot = fract(cell);
  float luck = chance(floor(cell));
  vec3 glass = GLASS + skyLight * (0.06 + 0.22 * spot.y * luck);
  vec3 colour = paint * (1.0 - 0.14 * within(spot, blur, vec2(0.5, 0.02), vec2(1, 0.02)));
  vec2 centre = vec2(0.5, finish == SHOPS || finish == BALCONIES ? 0.42 : 0.54);
  vec2 pane = finish == SHOPS ? vec2(0.39, 0.3) : finish == BALCONIES ? vec2(0.3, 0.36) : vec2(0.18, 0.25);
  if (finish == SHUTTERS) {
    vec3 shutter = mix(vec3(0.06, 0.15, 0.11), vec3(0.16, 0.2, 0.27), step(0.62, paint.g));
    colour = mix(colour, shutter, within(spot, blur, centre, pane + vec2(0.17, 0.01)));
  }
  if (finish == SHOPS) {
    float shop = chance(vec2(floor(cell.x / 3.0), 7));
    vec3 fascia = 0.16 + 0.14 * cos(6.28 * shop + vec3(0, 2, 4));
    colour = mix(colour, fascia, within(spot, blur, vec2(0.5, 0.85), vec2(1, 0.08)));
  }
  colour = mix(colour, FRAME, within(spot, blur, centre, pane + 0.025));
  float glazed = within(spot, blur, centre, pane) * (1.0 - within(spot, blur, centre, vec2(0.01, 1)));
  if (finish == BALCONIES) {
    float railing = within(spot, blur, vec2(0.5, 0.19), vec2(0.44, 0.15));
    glazed *= 1.0 - railing;
    colour = mix(colour, paint * 0.62 + 0.1, railing);
  }
  // They fade out before they are small enough to shimmer.
  float fade = smoothstep(0.2, 0.6, max(blur.x, blur.y));
  float isLit = step(luck, finish == SHOPS ? 2.0 * litWindows : litWindows - 0.001);
  return mix(vec4(mix(colour, glass, glazed), glazed * isLit), vec4(mix(paint, GLASS, 0.25), 0.2 * litWindows), fade);
}`;

export const FRAGMENT_SHADER = `#version 300 es
precision highp float;
in vec3 place;
in vec3 facing;
in vec3 paint;
flat in int finish;
flat in float floorHeight;
uniform vec3 eye;
uniform vec3 sun;
uniform vec3 sunLight;
uniform vec3 skyLight;
uniform vec3 hazeColour;
uniform vec2 hazeThickness;
uniform float litWindows;
uniform float seconds;
uniform float blindMetres;
uniform vec4 flatColour;
uniform vec4 jersey;
uniform bool isRider;
uniform bool hasShadows;
uniform mat4 sunCamera;
uniform highp sampler2DShadow shadows;
out vec4 result;

const int WATER = 5;
const int GLOWING = 6;
const int JERSEY = 7;
const vec3 STEEL = vec3(0.42, 0.5, 0.58);
const float GAMMA = 2.2;
${NOISE}
${FRONTS}

// From 0 in shadow to 1. Shadows fade toward the edge of what the sun's camera sees.
float sunshine(vec3 normal) {
  if (!hasShadows) return 1.0;
  vec3 seen = (sunCamera * vec4(place + normal * 0.25, 1)).xyz;
  vec3 spot = seen * 0.5 + vec3(0.5, 0.5, 0.4998);
  float nudge = 0.6 / float(textureSize(shadows, 0).x);
  float lit = textureLod(shadows, spot + vec3(nudge, nudge, 0), 0.0);
  lit += textureLod(shadows, spot - vec3(nudge, nudge, 0), 0.0);
  return mix(lit / 2.0, 1.0, smoothstep(0.8, 1.0, max(abs(seen.x), abs(seen.y))));
}

// The same in space, so that it is not drawn out along a slope.
float solidNoise(vec3 point) {
  float level = floor(point.y);
  float lower = noise(point.xz + level * vec2(37, 17));
  float upper = noise(point.xz + (level + 1.0) * vec2(37, 17));
  return mix(lower, upper, smoothstep(0.0, 1.0, point.y - level)) - 0.5;
}

// Specks near by and patches further off, so that no ground is one flat colour.
float grain(float metres) {
  float specks = solidNoise(place * 5.0) * (1.0 - smoothstep(5.0, 45.0, metres));
  float patches = solidNoise(place * 0.31) * (1.0 - smoothstep(100.0, 900.0, metres));
  return 1.0 + 0.13 * specks + 0.16 * patches;
}

// Crags and gullies on a slope, which a survey is too coarse to have. Walls and level ground stay as they are.
vec3 roughened(vec3 normal, float metres) {
  float slope = smoothstep(0.04, 0.3, 1.0 - normal.y) * smoothstep(0.15, 0.3, normal.y);
  if (slope == 0.0) return normal;
  vec2 crags = vec2(solidNoise(place * 0.025), solidNoise(place.zyx * 0.03));
  vec2 stones = vec2(solidNoise(place * 0.15), solidNoise(place.zyx * 0.19));
  stones *= 1.0 - smoothstep(300.0, 1800.0, metres);
  vec2 tilt = slope * (crags + 0.8 * stones);
  return normalize(normal + vec3(tilt.x, 0.5 * tilt.y, tilt.y));
}

vec3 water(vec3 toEye, float metres) {
  vec2 ripples = vec2(noise(place.xz * 0.6 + seconds * 0.5), noise(place.zx * 0.45 - seconds * 0.4)) - 0.5;
  vec3 normal = normalize(vec3(ripples.x, 4.0 + metres / 40.0, ripples.y));
  float glancing = pow(1.0 - max(0.0, dot(normal, toEye)), 5.0);
  float glitter = pow(max(0.0, dot(normal, normalize(sun + toEye))), 140.0);
  return mix(paint * (skyLight + 0.5 * sunLight), pow(hazeColour, vec3(GAMMA)), 0.38 * glancing) + glitter * sunLight;
}

void main() {
  float metres = distance(eye, place);
  vec3 normal = normalize(facing);
  vec2 cell = vec2(dot(place.xz, vec2(normal.z, -normal.x)), place.y - floorHeight) / BAY_AND_STOREY;
  vec2 blur = fwidth(cell) + 1e-4;
  if (distance(eye.xz, place.xz) < blindMetres) discard;
  if (flatColour.a > 0.0) {
    result = vec4(flatColour.rgb * flatColour.a, flatColour.a);
    return;
  }

  vec4 surface = vec4(paint, 0);
  if (finish >= WINDOWS && finish <= SHOPS) surface = front(cell, blur);
  else if (finish == JERSEY) surface.rgb = jersey.rgb;
  else if (isRider) surface.rgb = mix(paint, STEEL, jersey.a * step(0.1, paint.r));
  else surface.rgb *= grain(metres);
  float shine = sunshine(normal);
  if (!isRider) normal = roughened(normal, metres);

  vec3 toEye = normalize(eye - place);
  vec3 ambient = mix(0.5 * skyLight + 0.12 * sunLight, skyLight, normal.y * 0.5 + 0.5);
  ambient *= 1.0 + 0.2 * dot(normal.xz, sun.xz);
  vec3 direct = sunLight * max(0.0, dot(normal, sun)) * shine;
  float gloss = isRider ? (0.15 + jersey.a) * pow(max(0.0, dot(normal, normalize(sun + toEye))), 24.0) : 0.0;
  vec3 lit = mix(surface.rgb * (ambient + direct) + gloss * direct, LAMP, surface.a);
  if (finish == WATER) lit = water(toEye, metres);
  if (finish == GLOWING) lit = paint;

  // The first thickness hides the edge of the world. The second only pales the distance.
  vec2 depth = metres * hazeThickness;
  float clearness = exp(-depth.x * depth.x - depth.y);
  result = vec4(mix(hazeColour, pow(lit, vec3(1.0 / GAMMA)), clearness), 1);
}`;
