import { isLive, MAX_PILOTS } from '@fourship/core/sim';
import { Spot } from '@fourship/kit/sim';
import type { World } from '../world.ts';
import { due } from './turns.ts';

/** The distance of a pilot whom a solid hides: beyond any attack's range, so that every kind comes round first. */
const OUT_OF_SIGHT = 100_000;

/** Scratch, by place in `due`: where each was, the unit vector to set off along, and how far its target is. */
export const courses: Readonly<Record<'fromX' | 'fromY' | 'toX' | 'toY' | 'distance', Float64Array>> = {
  fromX: new Float64Array(due.length),
  fromY: new Float64Array(due.length),
  toX: new Float64Array(due.length),
  toY: new Float64Array(due.length),
  distance: new Float64Array(due.length),
};

/** Scratch: the live pilots' positions. The first stands in for any that are missing, so that there are always four. */
const targets = new Float64Array(MAX_PILOTS * 2);
const way = new Spot();

/** Notes where the live pilots are, for this tick's courses, and says whether there is any. */
export function listTargets({ context, arena, ways }: World): boolean {
  let length = 0;
  for (const pilot of context.pilots.present) {
    if (!isLive(pilot)) continue;
    targets[length++] = pilot.x;
    targets[length++] = pilot.y;
  }
  for (let at = length; at < targets.length; at++) targets[at] = targets[at & 1];
  if (!arena.open) ways.leadTo(context.pilots.live());
  return length > 0;
}

function aimAtPilots({ enemies: { x, y } }: World, from: number, to: number): void {
  const { fromX, fromY, toX, toY, distance } = courses;
  const pilots = targets;
  for (let at = from; at < to; at++) {
    const atX = (fromX[at] = x[due[at]]);
    const atY = (fromY[at] = y[due[at]]);
    const a = (pilots[0] - atX) * (pilots[0] - atX) + (pilots[1] - atY) * (pilots[1] - atY);
    const b = (pilots[2] - atX) * (pilots[2] - atX) + (pilots[3] - atY) * (pilots[3] - atY);
    const c = (pilots[4] - atX) * (pilots[4] - atX) + (pilots[5] - atY) * (pilots[5] - atY);
    const d = (pilots[6] - atX) * (pilots[6] - atX) + (pilots[7] - atY) * (pilots[7] - atY);
    // Bits stand in for branches, which across a horde would go wrong half of the time. A tie goes to the first.
    const second = +(b < a) & +(b <= c) & +(b <= d);
    const third = +(c < a) & +(c < b) & +(c <= d);
    const fourth = +(d < a) & +(d < b) & +(d < c);
    const nearest = (second + third * 2 + fourth * 3) << 1;
    const dx = pilots[nearest] - atX;
    const dy = pilots[nearest + 1] - atY;
    const inverse = 1 / Math.max((distance[at] = Math.sqrt(dx * dx + dy * dy)), 1);
    toX[at] = dx * inverse;
    toY[at] = dy * inverse;
  }
}

function goRoundSolids({ ways }: World, from: number, to: number): void {
  const { fromX, fromY, toX, toY, distance } = courses;
  for (let at = from; at < to; at++) {
    if (!ways.detour(fromX[at] | 0, fromY[at] | 0, way)) continue;
    toX[at] = way.x;
    toY[at] = way.y;
    distance[at] = OUT_OF_SIGHT;
  }
}

/** Fills some places of `courses`: at the nearest pilot, or by the way round to them. */
export function findCourses(world: World, from: number, to: number): void {
  aimAtPilots(world, from, to);
  if (!world.arena.open) goRoundSolids(world, from, to);
}

/** Turns one course to the nearest decoy within `reach`, which is squared, if there is one. */
export function followDecoys({ decoys }: World, at: number, lure: { readonly reach: number }): void {
  const { fromX, fromY, toX, toY, distance } = courses;
  for (let decoy = 0, least = lure.reach; decoy < decoys.count; decoy++) {
    const dx = decoys.x[decoy] - fromX[at];
    const dy = decoys.y[decoy] - fromY[at];
    if (dx * dx + dy * dy >= least) continue;
    least = dx * dx + dy * dy;
    const inverse = 1 / Math.max((distance[at] = Math.sqrt(least)), 1);
    toX[at] = dx * inverse;
    toY[at] = dy * inverse;
  }
}
