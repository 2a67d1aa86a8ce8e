import { ticksIn, type Point, type Run } from '@fourship/core/sim';
import { PILOT_COLOURS } from '@fourship/core/view';
import type { Lines } from '@fourship/kit/view/draw';
import { briefing } from '../../sim/briefing.ts';
import { distance, nearest } from '../../sim/geometry.ts';
import { charted } from '../../sim/knowledge.ts';
import { sortieState } from '../../sim/state.ts';
import { HOLD_TICKS } from '../../sim/systems/hide-ambush.ts';
import { repairSeconds } from '../../sim/systems/recover-pilot.ts';
import { COLOURS } from '../map/colours.ts';
import { GLYPHS } from '../map/glyphs.ts';

const CARGO_PER_POD = 20;
const MOST_PODS = 12;
const POINTER_RADIUS = 96;
const TOP = -Math.PI / 2;

/** Draws what a pilot carries, the way to the nearest beacon that they know, and the rings of their timers. */
export function drawCargo(lines: Lines, run: Run, pilot: Point, clock: number): void {
  const { cargo, holdTicks, repairTicks } = run.state(sortieState);
  const { sector, seat } = run.get(briefing);
  const towards = (angle: number, radius: number): Point => ({
    x: pilot.x + Math.cos(angle) * radius,
    y: pilot.y + Math.sin(angle) * radius,
  });

  const pods = Math.min(MOST_PODS, Math.ceil(cargo / CARGO_PER_POD));
  for (let pod = 0; pod < pods; pod++) {
    lines.pen(COLOURS.cargo, 0.6, 3).outline(GLYPHS.cache, towards(clock * 1.2 + (pod * 2 * Math.PI) / pods, 38), 4);
  }
  const beacon = nearest(pilot, charted(run, sector.beacons));
  if (beacon && cargo > 0 && distance(pilot, beacon) > 2 * POINTER_RADIUS) {
    const angle = Math.atan2(beacon.y - pilot.y, beacon.x - pilot.x);
    const tip = towards(angle, POINTER_RADIUS + 10);
    for (const { x, y } of [towards(angle - 0.11, POINTER_RADIUS), towards(angle + 0.11, POINTER_RADIUS)]) {
      lines.pen(COLOURS.beacon, 0.75).line(x, y, tip.x, tip.y);
    }
  }
  if (holdTicks > 0) lines.pen(PILOT_COLOURS[seat], 0.9).ring(pilot, 50, 1, holdTicks / HOLD_TICKS, TOP);
  if (repairTicks > 0)
    lines.pen(COLOURS.pilot, 0.8).ring(pilot, 50, 1, 1.01 - repairTicks / ticksIn(run.tuned(repairSeconds)), TOP);
}
