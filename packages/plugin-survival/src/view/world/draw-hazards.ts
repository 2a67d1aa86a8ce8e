import { MAX_PILOTS, TAU } from '@fourship/core/sim';
import type { Moment } from '@fourship/core/view';
import { Hazard, hazards, HOSTILE_COLOUR } from '../../contract/index.ts';
import { ACID, SILK } from '../art/palette.ts';
import type { WorldPainter } from './world-painter.ts';

const SPOKES = 9;
const THREADS = 4;
/** The knots of the web being drawn, as x and y, by thread and then spoke. */
const knots = new Float32Array(SPOKES * THREADS * 2);

/** Telegraphs, webs and acid. */
export function drawHazards(painter: WorldPainter, moment: Moment): void {
  const { count, effect, x, y, x2, y2, radius, age, warning, life, caught } = moment.run.state(hazards);
  for (let row = 0; row < count; row++) {
    if (!painter.view.showsLine(x[row], y[row], x2[row], y2[row], radius[row])) continue;
    const ticks = Math.max(0, age[row] - 1 + moment.fraction);
    const strength = Math.min(1, (ticks - warning[row] + 1) / 8, (life[row] - ticks) / 30);
    if (age[row] < warning[row])
      drawTelegraph(painter, x[row], y[row], x2[row], y2[row], radius[row], ticks / warning[row]);
    else if (effect[row] === Hazard.web) drawWeb(painter, moment, x[row], y[row], radius[row], strength, caught[row]);
    else if (effect[row] === Hazard.acid) drawAcid(painter, x[row], y[row], radius[row], strength);
  }
}

/** An outline of exactly what will be hit, which fills as the moment nears. */
function drawTelegraph(
  painter: WorldPainter,
  x: number,
  y: number,
  x2: number,
  y2: number,
  radius: number,
  progress: number,
): void {
  const { airRings, airStreaks } = painter;
  const brightness = 0.7 + 0.6 * progress;
  const length = Math.hypot(x2 - x, y2 - y);
  if (length < 1) {
    airRings.put(x, y, radius, HOSTILE_COLOUR, brightness, radius * 0.4, 0.16);
    airRings.put(x, y, radius * progress, HOSTILE_COLOUR, 0.6, radius * progress, 0.5);
    return;
  }
  const acrossX = (-(y2 - y) / length) * radius;
  const acrossY = ((x2 - x) / length) * radius;
  for (let side = -1; side <= 1; side += 2) {
    const dx = acrossX * side;
    const dy = acrossY * side;
    airStreaks.put(x + dx, y + dy, x2 + dx, y2 + dy, 3, HOSTILE_COLOUR, brightness, 1, 0, 0);
  }
  const across = Math.atan2(acrossY, acrossX);
  airRings.put(x, y, radius, HOSTILE_COLOUR, brightness, 3, 0, across, Math.PI);
  airRings.put(x2, y2, radius, HOSTILE_COLOUR, brightness, 3, 0, across + Math.PI, Math.PI);
  const reachedX = x + (x2 - x) * progress;
  const reachedY = y + (y2 - y) * progress;
  airStreaks.put(x, y, reachedX, reachedY, radius * 1.5, HOSTILE_COLOUR, 0.55, 0.4, 0, 0);
}

/** Spokes and threads, which ripple out from each pilot who is caught. */
function drawWeb(
  painter: WorldPainter,
  moment: Moment,
  x: number,
  y: number,
  radius: number,
  strength: number,
  caught: number,
): void {
  const { groundStreaks, time } = painter;
  for (let knot = 0; knot < SPOKES * THREADS; knot++) {
    const angle = ((knot % SPOKES) * TAU) / SPOKES + x;
    const far = (radius * (Math.floor(knot / SPOKES) + 1)) / THREADS;
    knots[knot * 2] = x + Math.cos(angle) * far;
    knots[knot * 2 + 1] = y + Math.sin(angle) * far;
  }
  for (let slot = 0; slot < MAX_PILOTS; slot++) {
    if (!(caught & (1 << slot))) continue;
    const pilot = moment.positionOf(moment.run.pilots.slots[slot]);
    for (let at = 0; at < knots.length; at += 2) {
      const dx = knots[at] - pilot.x;
      const dy = knots[at + 1] - pilot.y;
      const far = Math.sqrt(dx * dx + dy * dy);
      const push = (Math.sin(far * 0.08 - time * 11) * 9) / (far + 12) / (1 + far / 120);
      knots[at] += dx * push;
      knots[at + 1] += dy * push;
    }
  }
  const brightness = strength * (caught ? 0.85 : 0.5);
  groundStreaks.halo(x, y, radius * 1.2, SILK, 0.1 * strength);
  for (let knot = 0; knot < SPOKES * THREADS; knot++) {
    const at = knot * 2;
    const next = knot % SPOKES === SPOKES - 1 ? at + 2 - SPOKES * 2 : at + 2;
    const innerX = knot < SPOKES ? x : knots[at - SPOKES * 2];
    const innerY = knot < SPOKES ? y : knots[at - SPOKES * 2 + 1];
    groundStreaks.put(knots[at], knots[at + 1], knots[next], knots[next + 1], 2, SILK, brightness * 0.8, 1, 0, 0);
    groundStreaks.put(innerX, innerY, knots[at], knots[at + 1], 2.2, SILK, brightness, 1, 0, 0);
  }
}

/** A bubbling pool, edged in the colour of danger. */
function drawAcid(
  { groundRings, time, stage }: WorldPainter,
  x: number,
  y: number,
  radius: number,
  strength: number,
): void {
  groundRings.put(x, y, radius - 4, ACID, 0.6 * strength, radius * 1.6, 0.4);
  groundRings.put(x, y, radius, HOSTILE_COLOUR, 0.8 * strength);
  for (let bubble = 0; bubble < 6 * stage.detail; bubble++) {
    const cycle = time * 0.8 + bubble * 0.37;
    const angle = Math.floor(cycle) * 2.4 + bubble * 1.1 + x;
    const far = radius * (0.2 + bubble * 0.1);
    const swell = cycle % 1;
    groundRings.put(x + Math.cos(angle) * far, y + Math.sin(angle) * far, 2 + swell * 8, ACID, (1 - swell) * strength);
  }
}
