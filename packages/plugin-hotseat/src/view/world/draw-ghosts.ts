import { sight } from '@fourship/core/sim';
import { PILOT_COLOURS, type Moment } from '@fourship/core/view';
import type { Lines } from '@fourship/kit/view/draw';
import { hulls, type Art } from '@fourship/plugin-survival/contract';
import { ghostsInSight, timeOf } from '../ghosts.ts';
import { pointOnRoute } from '../map/route.ts';

const TRAIL_DASHES = 12;
const DASH_TICKS = 6;
/** From the box of `Art.outline` to a ship's size. */
const HULL_SCALE = 1.6;

/** Draws each ghost in sight as the outline of its hull, with as much of its wake as is in sight too. */
export function drawGhosts(lines: Lines, moment: Moment, art: Art): void {
  const { run } = moment;
  for (const sighting of ghostsInSight(moment)) {
    const { seat, hull, route } = sighting.ghost;
    const outline = art.outline(run.content(hulls).find(({ id }) => id === hull) ?? { id: hull });
    const loops = outline.split('M').map((loop) => loop.match(/-?\d*\.?\d+/g)?.map(Number) ?? []);
    lines.pen(PILOT_COLOURS[seat], 0.4, 4).outline(loops, sighting, HULL_SCALE, sighting.heading);
    for (let dash = 1; dash <= TRAIL_DASHES; dash++) {
      const time = (Math.floor(timeOf(moment) / DASH_TICKS) - dash) * DASH_TICKS;
      const [from, to] = [pointOnRoute(route, time), pointOnRoute(route, time + DASH_TICKS / 2)];
      if (!run.get(sight).sees(from.x, from.y) || !run.get(sight).sees(to.x, to.y)) continue;
      lines.pen(PILOT_COLOURS[seat], 0.5 * (1 - dash / (TRAIL_DASHES + 1)), 4).line(from.x, from.y, to.x, to.y);
    }
  }
}
