import { DT, type Point } from '@fourship/core/sim';
import { Spot } from '@fourship/kit/sim';
import type { World } from './world.ts';

// Hot loops check `arena.open` before they call these, so that an open arena costs them nothing.

type Column = Record<number, number>;

const spot = new Spot();

/** Moves one row of a pair of columns out of any solid. */
export function keepRowClear({ arena }: World, xs: Column, ys: Column, row: number, radius: number): void {
  spot.x = xs[row];
  spot.y = ys[row];
  arena.keepClear(spot, radius);
  xs[row] = spot.x;
  ys[row] = spot.y;
}

/** Moves an enemy out of any solid. */
export function keepEnemyClear(world: World, enemy: number): void {
  const { x, y, kind, elite } = world.enemies;
  keepRowClear(world, x, y, enemy, world.catalogue.radii[kind[enemy] * 2 + elite[enemy]] | 0);
}

/** Where a line ends: at the first solid, or else at (x2, y2). The next call reuses the point. */
export function endOfLine({ arena }: World, x: number, y: number, x2: number, y2: number): Readonly<Point> {
  const share = arena.open ? 1 : arena.reach(x, y, x2, y2);
  spot.x = share < 1 ? x + (x2 - x) * share : x2;
  spot.y = share < 1 ? y + (y2 - y) * share : y2;
  return spot;
}

/** Whether a shot's last step could have met a solid. It asks in whole units, which unlike `reach` allocates nothing. */
export function isNearSolid(
  { arena }: World,
  shots: Readonly<Record<'x' | 'y' | 'vx' | 'vy', Column>>,
  shot: number,
): boolean {
  const step = (Math.abs(shots.vx[shot]) + Math.abs(shots.vy[shot])) * DT;
  return arena.isSolid(shots.x[shot] | 0, shots.y[shot] | 0, (step | 0) + 3);
}
