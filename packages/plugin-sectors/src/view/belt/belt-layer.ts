import { clamp, createRandom, DT, type Host } from '@fourship/core/sim';
import type { Layer, Moment } from '@fourship/core/view';
import { sceneries } from '@fourship/kit/view';
import { Painter, Particles } from '@fourship/kit/view/draw';
import { cue, Priority, Speaker } from '@fourship/kit/view/sound';
import { OVERRUN } from '../../sim/terrain/belt-rocks.ts';
import { rockBroke } from '../../sim/terrain/belt.ts';
import { Backdrop, type BackdropProgram } from '../backdrop.ts';
import { isOn, terrainOf } from '../terrain-of.ts';
import { BELT_ART } from '../art/belt.ts';
import { AMBER, createBoulders } from './boulders.ts';
import { BELT_SCORE } from './score.ts';

const DWINDLE = 70;

const CRACK = cue(
  Priority.action,
  0.08,
  { wave: 'noise', pitch: [2600, 260], seconds: 0.45, gain: 0.34 },
  { wave: 'sine', pitch: [95, 34], seconds: 0.35, gain: 0.4 },
);

/** Lanes of sunlit dust, and far below them the planet whose ring this is. */
const DUST: BackdropProgram = {
  hues: { rust: [1, 0.44, 0.14] },
  soft: `
  vec2 at = offset + middle * 0.3;
  float lanes = clouds(vec2(at.x * 0.0011 + time * 0.008, at.y * 0.0075 + at.x * 0.0012));
  float sun = max(0.0, 1.0 - length(offset + middle * 0.04 + vec2(760.0, 480.0)) / 1250.0);
  tint = vec4(rust * (0.2 * smoothstep(0.3, 0.85, lanes) * (0.55 + sun) + 0.3 * sun * sun * sun), 0.0);
  own.xy = (offset + middle * 0.09 - vec2(470.0, 300.0)) / 400.0;
  own.z = clouds(vec2(own.x * 0.7, own.y * 6.0 + own.x * 2.4));`,
  crisp: `
  float far = length(own.xy);
  if (far < 1.1) {
    vec3 normal = vec3(own.xy, sqrt(max(0.0, 1.0 - far * far)));
    float lit = max(0.0, dot(normal, vec3(-0.78, -0.56, 0.1)));
    vec3 globe = vec3(0.008, 0.008, 0.02) + mix(vec3(0.05, 0.08, 0.17), rust * 0.16 + 0.1, smoothstep(0.3, 0.7, own.z)) * lit;
    float limb = max(0.0, 1.0 - abs(far - 1.0) * 14.0);
    colour = mix(colour, vec4(globe + colour.rgb * 0.35, 1.0), clamp((1.0 - far) * 400.0 / pixel, 0.0, 1.0));
    colour.rgb += vec3(0.1, 0.17, 0.3) * limb * limb * lit;
  }`,
};

/** Rubble far below the fight repeats after this many units. */
const TILE = 4200;
const RUBBLE = 170;

/** The deepest comes first. */
function scatterRubble(): Record<'x' | 'y' | 'depth' | 'radius' | 'spin', number>[] {
  const random = createRandom(0, 'rubble');
  return Array.from({ length: RUBBLE }, (_, at) => ({
    x: random.next() * TILE,
    y: random.next() * TILE,
    depth: 1500 - (1150 * at) / RUBBLE,
    radius: 9 + 46 * random.next() ** 3,
    spin: random.between(-0.25, 0.25),
  }));
}

const wrapped = (value: number): number => value - TILE * Math.round(value / TILE);

/** Paints the rocks, the rubble under them and the dust, and bursts each rock that breaks. */
export default function createBeltLayer(host: Host): Layer {
  host
    .get(sceneries)
    .add({ when: isOn('belt'), grid: [0.1, 0.06, 0.035], wall: [0.6, 0.34, 0.14], clouds: false, score: BELT_SCORE });
  host.get(sceneries).addArt(BELT_ART);
  const [painter, speaker] = [new Painter(host), new Speaker(host)];
  const dust = new Backdrop(painter, 'belt-dust', 'floor', DUST);
  const [distant] = createBoulders(painter, 'floor', [9]);
  const boulders = createBoulders(painter, 'terrain', [1, 2, 3]);
  const shadows = painter.streaks('ground');
  const particles = painter.add(new Particles(painter));
  const rubble = scatterRubble();

  function drawRubble(seconds: number, speed: number): void {
    const { pose } = painter.stage;
    const { data } = distant;
    for (const { x, y, depth, radius, spin } of rubble) {
      const at = distant.add();
      data[at] = pose.x + wrapped(x + seconds * speed - pose.x);
      data[at + 1] = pose.y + wrapped(y - pose.y);
      data[at + 2] = x + seconds * spin;
      data[at + 3] = radius;
      data[at + 4] = depth;
      data[at + 5] = 0.5 - depth / 5000;
    }
  }

  function draw({ run, fraction }: Moment): void {
    const belt = terrainOf(run, 'belt');
    const solids = belt.solids();
    const behind = (1 - fraction) * DT;
    const seconds = run.time * DT - behind;
    dust.show();
    drawRubble(seconds, belt.rocks.at(0)?.speed ?? 0);
    belt.rocks.forEach(({ y, speed }, rock) => {
      const x = solids.left[rock] - speed * behind;
      // Once it is wholly past the wall it dwindles, so that it is not seen to jump to the other side.
      const radius = solids.radius[rock] * clamp((belt.arena.width / 2 + OVERRUN - Math.abs(x)) / DWINDLE, 0, 1);
      if (radius === 0 || !painter.view.holds(x, y, radius * 2.6)) return;
      shadows.put(x, y, x + radius * 0.9, y + radius * 0.62, radius * 1.45, [0, 0, 0], 0.6, 1, -1);
      const turn = rock * 1.7 + seconds * 0.035 * ((rock % 5) - 2.5);
      boulders[rock % boulders.length].push(x, y, turn, radius, 0, 1, belt.wearOf(rock), 1);
    });
  }

  const burst = painter.on(rockBroke, ({ x, y, radius, gone }) => {
    const colour = painter.inPalette(AMBER);
    particles.debris(x, y, gone ? 22 : 12, radius * 2.2, radius * 0.2, colour);
    particles.sparks(x, y, 18, radius * 2.4, colour);
    particles.shock(x, y, radius * (gone ? 3 : 1.5), colour, 0.7);
    if (gone) painter.shake(3);
  });
  return speaker.layer(painter.layer({ draw, listeners: [burst, speaker.on(rockBroke, CRACK)] }));
}
