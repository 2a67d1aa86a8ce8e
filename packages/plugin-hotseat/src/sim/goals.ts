import { DT, type Point, type TickContext } from '@fourship/core/sim';
import { briefing } from './briefing.ts';
import { cellAt } from './chart.ts';
import { distance, gapTo, nearest } from './geometry.ts';
import { cachesKnownTo, charted } from './knowledge.ts';
import { chart, sortieState } from './state.ts';

/** A bot's temper and its memory of one sortie. */
export interface Habits {
  /** The cargo at which it thinks hard about banking. */
  readonly nerve: number;
  /** How much it fancies each site, about 1, so that two bots which meet soon part again. */
  readonly tastes: readonly number[];
  /** The lookouts that it has been near. */
  readonly visited: Set<number>;
  /** What it chose last, which it is slow to give up. */
  goal?: Point;
}

/** Units a second that a bot counts on, dodging included. */
const PACE = 170;
const LOOKOUT_SPACING = 500;

interface Prospect {
  readonly at: Point;
  readonly worth: number;
}

/** Places to go and look, worth more where the chart is blank. */
function lookouts(context: TickContext, pilot: Point, { visited }: Habits): Prospect[] {
  const { size } = context.get(briefing).sector;
  const across = Math.floor(size / LOOKOUT_SPACING);
  const along = (index: number): number => ((index + 0.5) * size) / across - size / 2;
  const prospects: Prospect[] = [];
  for (let index = 0; index < across * across; index++) {
    const at = { x: along(index % across), y: along(Math.floor(index / across)) };
    if (distance(pilot, at) < LOOKOUT_SPACING / 2) visited.add(index);
    if (visited.has(index)) continue;
    const blank = context.state(chart).explored[cellAt(size, at.x, at.y)] === 0;
    prospects.push({ at, worth: (blank ? 7 : 2) * context.state(sortieState).multiplier });
  }
  return prospects;
}

/** Where a bot should head: the most cargo for the distance, and a beacon in time for the end. */
export function chooseGoal(context: TickContext, habits: Habits, traps: readonly Point[]): Point {
  const pilot = context.pilots.slots[0];
  const { cargo, deadline, multiplier } = context.state(sortieState);
  const beacons = charted(context, context.get(briefing).sector.beacons);
  const home = nearest(pilot, beacons);
  const range = (deadline - context.time) * DT * PACE;
  const caches = cachesKnownTo(context).filter((cache) => gapTo(cache, traps) > 150);
  // The caches of a wreck lie together, so each is worth the trip for all.
  const prospects = [
    ...caches.map((at) => ({ at, worth: at.worth * (at.rich ? 2.5 : 1) * habits.tastes[at.site] })),
    ...lookouts(context, pilot, habits),
  ].filter(({ at }) => cargo === 0 || !home || distance(pilot, at) + gapTo(at, beacons) < range);
  if (home && cargo > 0)
    prospects.push({ at: home, worth: (25 * cargo * cargo) / (habits.nerve * habits.nerve * multiplier) + 3 });

  let best: Point = { x: 0, y: 0 };
  let bestScore = 0;
  for (const { at, worth } of prospects) {
    const loyalty = habits.goal?.x === at.x && habits.goal.y === at.y ? 1.25 : 1;
    const score = (worth * loyalty) / (distance(pilot, at) + 120);
    if (score > bestScore) [best, bestScore] = [at, score];
  }
  return (habits.goal = best);
}
