import { TAU, ticksIn, type Host, type Point } from '@fourship/core/sim';
import type { Colour, Layer, Moment } from '@fourship/core/view';
import { settingValues } from '@fourship/kit/view';
import { Painter, Particles } from '@fourship/kit/view/draw';
import { rock } from '@fourship/kit/view/shapes';
import { arpeggio, cue, Priority, Speaker, type Cue } from '@fourship/kit/view/sound';
import { belt, HILL_RADIUS } from '../sim/belt.ts';
import { currentHill, hillTaken, holdTime, score } from '../sim/hold-hill.ts';
import { pointer } from './pointer.ts';

const STONE: Colour = [0.3, 0.36, 0.56];
const GOLD: Colour = [1, 0.84, 0.36];
const ARROW = [[1, 0, -0.7, 0.8, -0.2, 0, -0.7, -0.8]];
const CROWN = [[-0.8, 0.6, -1, -0.5, -0.4, 0, 0, -0.8, 0.4, 0, 1, -0.5, 0.8, 0.6]];
const BELL = { wave: 'triangle', seconds: 0.5, gain: 0.2 } as const;

/** Sounds as a hill is taken. */
export const FANFARE: Cue = cue(Priority.pilot, 0, ...arpeggio([0, 7, 12, 19], 0.09, BELL));

/** Paints the rocks, the hill and the way to it, and celebrates each hill that is taken. */
export default function createBeltLayer(host: Host): Layer {
  const painter = new Painter(host);
  const speaker = new Speaker(host);
  const particles = painter.add(new Particles(painter));
  const boulders = [1, 2, 3].map((seed) => painter.solids('terrain', rock(seed)));

  function pointTheWay(from: Readonly<Point>, hill: Point): void {
    const angle = Math.atan2(hill.y - from.y, hill.x - from.x);
    const place = { x: from.x + Math.cos(angle) * 76, y: from.y + Math.sin(angle) * 76 };
    painter.lines('markers').pen(GOLD, 0.9).outline(ARROW, place, 12, angle);
  }

  function draw(moment: Moment): void {
    const { run, driver } = moment;
    run.get(belt).rocks.forEach(({ x, y, radius }, at) => boulders[at % 3].place(x, y, radius, STONE, at));
    if (run.outcome !== 'running') return;
    const hill = currentHill(run);
    const glow = hill.holders.length > 0 ? 0.8 : 0.35 + 0.25 * painter.pulse(1);
    const sweep = (TAU * run.state(score).held) / ticksIn(run.tuned(holdTime));
    painter.rings('ground').put(hill.x, hill.y, HILL_RADIUS, GOLD, glow, 110, 0.3);
    painter.rings('ground').put(hill.x, hill.y, HILL_RADIUS + 16, GOLD, 1, 12, 1, -TAU / 4, sweep);
    painter.lines('ground').pen(GOLD, 0.35).outline(CROWN, hill, 44);
    if (!host.get(settingValues).get(pointer)) return;
    const strays = run.pilots.live().filter((pilot) => !hill.holders.includes(pilot));
    for (const pilot of strays)
      if (driver.localPilots.includes(pilot.slot)) pointTheWay(moment.positionOf(pilot), hill);
  }

  const burst = painter.on(hillTaken, ({ x, y }) => particles.shock(x, y, HILL_RADIUS * 3, GOLD, 1, 0.8));
  return speaker.layer(painter.layer({ draw, listeners: [burst, speaker.on(hillTaken, FANFARE)] }));
}
