import { TAU, ticksIn, type Host, type Pilot } from '@fourship/core/sim';
import { PILOT_COLOURS, type Layer, type Moment } from '@fourship/core/view';
import { placeOf } from '@fourship/kit/view';
import { Painter, Trail, WHITE } from '@fourship/kit/view/draw';
import { polygon } from '@fourship/kit/view/shapes';
import { SERVE_TICKS, SHOT_CLOCK } from '../sim/referee.ts';
import { mallets, possession, puck } from '../sim/state.ts';
import { MALLET_RADIUS, PUCK_RADIUS } from '../sim/table.ts';
import { rules } from '../sim/tunables.ts';

const MALLET = [
  { drawing: polygon(14, 12), shoulder: 3 },
  { drawing: polygon(7, 5.5), lift: 4, shoulder: 4, hot: true, spin: 0.6 },
];
const PUCK = [{ drawing: polygon(10, 12), shoulder: 2.5, hot: true }];

/** The mallets and the puck, with their trails and their timers. */
export default function createPiecesLayer(host: Host): Layer {
  const painter = new Painter(host);
  const [malletBodies, puckBody] = [MALLET, PUCK].map((model) => painter.solids('ships', model, { edge: 0.6 }));
  const [glow, rings] = [painter.streaks('effects'), painter.rings('ships')];
  const [puckTrail, ...malletTrails] = Array.from({ length: 5 }, () => new Trail());

  function drawMallet(moment: Moment, pilot: Pilot): void {
    const { run, driver, seconds } = moment;
    const [{ x, y }, colour] = [moment.positionOf(pilot), PILOT_COLOURS[pilot.slot]];
    const { lunge, recharge } = run.state(mallets)[pilot.slot];
    const charge = Math.max(0, 1 - recharge / ticksIn(run.tuned(rules.recharge)));
    malletTrails[pilot.slot].draw(glow, x, y, seconds, lunge > 0 ? 40 : 14, colour);
    glow.halo(x, y, MALLET_RADIUS * 2.3, colour, lunge > 0 ? 1 : 0.35);
    malletBodies.place(x, y, MALLET_RADIUS, colour, (x + y) / 150);
    rings.put(x, y, MALLET_RADIUS + 9, colour, charge < 1 ? 0.45 : 1, 6, 0.5, -TAU / 4, TAU * charge);
    if (driver.isHuman(pilot.slot)) painter.lines('ships').pen(WHITE, 0.7).ring({ x, y }, 56, 4, 0.35, painter.time);
  }

  function drawPuck(moment: Moment): void {
    const { serving, striker, vx, vy } = moment.run.state(puck);
    const [{ x, y }, colour] = [placeOf(moment, puck), PILOT_COLOURS[striker] ?? WHITE];
    const heat = Math.min(1, Math.hypot(vx, vy) / 1200);
    const clock = 1 - moment.run.state(possession).ticks / SHOT_CLOCK;
    if (serving > 0) puckTrail.clear();
    if (serving > 0) rings.put(x, y, PUCK_RADIUS + (110 * serving) / SERVE_TICKS, WHITE, 0.6, 16, 0.4);
    else if (clock < 0.5) rings.put(x, y, PUCK_RADIUS + 14, WHITE, 1, 6, 1, -TAU / 4, TAU * clock * 2);
    puckTrail.draw(glow, x, y, moment.seconds, PUCK_RADIUS * (0.8 + heat), colour);
    glow.halo(x, y, PUCK_RADIUS * (3 + heat * 2), colour, 0.5 + heat * 0.5);
    puckBody.place(x, y, PUCK_RADIUS, WHITE, painter.time * 4);
  }

  return painter.layer({
    reset: () => [puckTrail, ...malletTrails].forEach((trail) => trail.clear()),
    draw(moment) {
      for (const pilot of moment.run.pilots.live()) drawMallet(moment, pilot);
      if (moment.run.outcome === 'running') drawPuck(moment);
    },
  });
}
