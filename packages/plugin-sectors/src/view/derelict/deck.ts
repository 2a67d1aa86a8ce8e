import { Batch, createMaterial, QUAD, type Painter } from '@fourship/kit/view/draw';
import { NOISE_GLSL } from '../backdrop.ts';

// first: a cell's middle and half its size. second: whether a corridor runs across it, and down it; a pixel; the time.
const vertex = `
varying vec4 place;
varying vec4 cell;
varying vec2 size;
void main() {
  place = vec4(first.xy + position.xy * first.zw, position.xy * first.zw);
  gl_Position = viewProjection * vec4(place.xy, 0.0, 1.0);
  cell = second;
  size = first.zw;
}`;

const fragment = `${NOISE_GLSL}
varying vec4 place;
varying vec4 cell;
varying vec2 size;
float line(float apart, float width) {
  return clamp((width - abs(apart)) / cell.z + 0.5, 0.0, 1.0);
}
vec4 corridor(vec2 at, float along) {
  float grating = line(fract(along / 12.0) * 12.0 - 6.0, 2.2);
  vec3 colour = vec3(0.014, 0.032, 0.04) * mix(1.25 - 0.7 * line(fract(along / 96.0) * 96.0 - 48.0, 1.5), 0.5 + grating, line(at.y, 54.0));
  float lamp = fract(along / 64.0) * 64.0 - 32.0;
  float chase = pow(fract(floor(along / 64.0) / 7.0 - cell.w * 0.35), 3.0);
  colour += vec3(0.015, 0.055, 0.06) * line(abs(at.y) - 56.0, 1.0);
  colour += vec3(0.1, 0.17, 0.22) * (0.3 + chase) * (line(abs(at.y) - 92.0, 1.6) * line(lamp, 10.0) + 0.12 * smoothstep(30.0, 0.0, length(vec2(lamp, abs(at.y) - 92.0))));
  return vec4(colour, 1.0);
}
vec4 junction(vec2 at) {
  float diamond = abs(at.x) + abs(at.y);
  vec3 colour = vec3(0.017, 0.038, 0.046) + vec3(0.03, 0.11, 0.11) * (line(diamond - 104.0, 1.4) + 0.6 * line(diamond - 40.0, 1.2));
  return vec4(colour + vec3(0.07, 0.055, 0.008) * line(diamond - 88.0, 8.0) * line(fract(at.x / 22.0) * 22.0 - 11.0, 5.0), 1.0);
}
// Plates, some of which have gone and show the stars through their girders.
vec4 hold(vec2 world, vec2 at) {
  vec2 plate = floor(world / 74.0);
  vec2 within = world - (plate + 0.5) * 74.0;
  float rim = max(abs(within.x), abs(within.y));
  float age = hash(plate + 7.0);
  if (noise(plate * 0.45) * 0.8 + age * 0.2 > 0.7) {
    float girder = max(line(rim - 37.0, 2.4), line(within.x - within.y, 1.6));
    return vec4(vec3(0.03, 0.07, 0.08) * girder, girder);
  }
  vec3 colour = mix(vec3(0.014, 0.03, 0.04), vec3(0.028, 0.052, 0.056), age) * (1.0 - 0.75 * line(rim - 37.0, 1.4));
  colour += vec3(0.02, 0.045, 0.05) * (line(length(abs(within) - 29.0), 1.8) + step(0.88, age) * line(rim, 20.0) * line(fract(within.y / 8.0) * 8.0 - 4.0, 1.0));
  float border = min(size.x - abs(at.x), size.y - abs(at.y));
  return vec4(colour + vec3(0.06, 0.048, 0.008) * line(border - 52.0, 6.0) * line(fract((at.x + at.y) / 28.0) * 28.0 - 14.0, 7.0), 1.0);
}
void main() {
  if (cell.x + cell.y > 1.5) gl_FragColor = junction(place.zw);
  else if (cell.x + cell.y > 0.5) gl_FragColor = cell.x > 0.5 ? corridor(place.zw, place.x) : corridor(place.wz, place.y);
  else gl_FragColor = hold(place.xy, place.zw);
  // Pools of light, from whatever lamps still work.
  gl_FragColor.rgb *= 1.35 + 1.3 * noise(place.xy * 0.004);
}`;

/** The floor of a derelict, as a batch with an instance for each cell in view. */
export function createDeck(painter: Painter): Batch {
  return painter.add(
    new Batch(createMaterial(painter.stage.scene, 'deck', { vertex, fragment }), QUAD, 256, 'floor', 'backing'),
  );
}
