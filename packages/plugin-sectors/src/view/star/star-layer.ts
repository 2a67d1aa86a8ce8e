import type { Host } from '@fourship/core/sim';
import type { Colour, Layer, Moment } from '@fourship/core/view';
import { sceneries } from '@fourship/kit/view';
import { Batch, BLACK, Painter, QUAD } from '@fourship/kit/view/draw';
import { HOSTILE_COLOUR } from '@fourship/plugin-survival/contract';
import { Backdrop, NOISE_GLSL, type BackdropProgram } from '../backdrop.ts';
import { isOn, terrainOf } from '../terrain-of.ts';
import { STAR_ART } from '../art/star.ts';
import { createHuedMaterial } from '../hues.ts';
import { STAR_SCORE } from './score.ts';

const GOLD: Colour = [0.6, 0.42, 0.18];

/** Arms of gas and a floor of rings that both fall into the star, and fire past the edge. `own` is x, y and the edge. */
const WELL: BackdropProgram = {
  hues: { gold: [1, 0.62, 0.21], hostile: HOSTILE_COLOUR },
  soft: `
  vec2 from = world - own.xy;
  float far = length(from) + 1.0;
  float turn = log(far) * 2.2 + time * 0.07;
  vec2 wound = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * from / far;
  float arms = smoothstep(0.35, 0.85, clouds(wound * 2.2 + far * 0.0012 + 5.0));
  float near = 260.0 / (far + 160.0);
  vec3 gas = gold * mix(0.11, 0.3, near * near) * (0.14 + arms * 1.1) * (0.45 + near);
  float flame = clouds(from * 0.008 + from / far * time * 0.45);
  float over = far - own.z;
  float fire = smoothstep(-14.0, 70.0, over) * (0.25 + flame * flame * 2.0) / (1.0 + max(0.0, over) * 0.004);
  vec3 blaze = hostile * vec3(0.42, 0.42, 0.12) + vec3(0.0, 0.043, 0.0);
  tint = vec4(gas + blaze * fire + vec3(0.14, 0.14, 0.03) * fire * fire, 0.0);`,
  crisp: `
  vec2 from = world - own.xy;
  float far = length(from) + 1.0;
  float fall = sqrt(far) * 0.62 + time * 0.22;
  float ring = abs(fract(fall) - 0.5) * sqrt(far) / 0.31;
  float spoke = abs(fract((atan(from.y, from.x) + 70.0 / sqrt(far) * 0.3) * 5.72957795) - 0.5) * far / 5.73;
  float lines = max(0.0, 1.0 - min(ring, spoke * 1.3) / (0.5 + pixel));
  colour.rgb += gold * 0.31 * lines * (0.22 + 130.0 / (far + 100.0)) * step(far, own.z);`,
};

/** The disc is drawn out to this many times the star's radius. */
const DISC = 3.2;

// first: its middle, its radius and the time.
const hole = {
  vertex: `
varying vec3 spot;
void main() {
  spot = vec3(position.xy * ${DISC}, first.w);
  gl_Position = viewProjection * vec4(first.xy + spot.xy * first.z, 0.0, 1.0);
}`,
  fragment: `${NOISE_GLSL}
varying vec3 spot;
float streams(vec2 at, float far) {
  float turn = spot.z * 0.5 + 5.0 / far;
  vec2 wound = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * at / far;
  return 0.6 * noise(wound * 1.6 + far * 7.0) + 0.4 * noise(wound * 3.0 - far * 19.0);
}
vec3 heat(float level) {
  return ember * level + vec3(0.0, 0.3, 0.42) * level * level;
}
void main() {
  float far = length(spot.xy);
  float solid = smoothstep(1.01, 0.98, far);
  // The far side of the disc is bent over the top of the star, and the near side crosses in front of it.
  float halo = smoothstep(1.9, 1.0, far);
  vec3 colour = heat(halo * halo * (0.12 + 0.42 * streams(spot.xy, far)) + 0.6 * smoothstep(0.06, 0.0, abs(far - 1.03))) * (1.0 - solid);
  vec2 tilted = mat2(0.96, -0.28, 0.28, 0.96) * spot.xy * vec2(1.0, 3.6);
  float wide = length(tilted);
  float band = smoothstep(1.15, 1.45, wide) * pow(smoothstep(${DISC}, 1.2, wide), 1.4);
  colour += heat(band * (0.25 + 0.75 * streams(tilted, wide)) * (0.66 - tilted.x * 0.04)) * (1.0 - solid * step(tilted.y, 0.0));
  gl_FragColor = vec4(min(colour, 0.8), solid);
}`,
};

/** Paints the star, the well about it, and the edge that closes in. */
export default function createStarLayer(host: Host): Layer {
  host.get(sceneries).add({ when: isOn('star'), grid: BLACK, wall: GOLD, clouds: false, score: STAR_SCORE });
  host.get(sceneries).addArt(STAR_ART);
  const painter = new Painter(host);
  const well = new Backdrop(painter, 'star-well', 'sky', WELL);
  const disc = createHuedMaterial(painter, 'star', hole, { ember: [1, 0.5, 0.13] });
  const body = painter.add(new Batch(disc, QUAD, 1, 'terrain'));
  const rings = painter.rings('ground');

  function draw({ run }: Moment): void {
    const star = terrainOf(run, 'star');
    const { x, y, radius } = star;
    well.show(x, y, star.edge());
    if (painter.view.holds(x, y, radius * DISC))
      body.push(x, y, radius, painter.preferences.reducedMotion ? 0 : painter.time);
    // One ring has too few corners to look round at this size.
    for (let arc = 0; arc < 4; arc++)
      rings.put(x, y, star.edge(), HOSTILE_COLOUR, 0.9, 26, 0.2, (arc * Math.PI) / 2, Math.PI / 2);
  }

  return painter.layer({ draw });
}
