import { atan2, TICKS_PER_SECOND, type Point } from '@fourship/core/sim';
import type { Armament, Field, Found, WeaponBehaviour, WeaponRow } from '../../../contract/index.ts';

/** A weapon and its evolution, with what they do. */
export interface WeaponKit {
  readonly rows: readonly WeaponRow[];
  readonly behaviours: readonly WeaponBehaviour[];
}

export function angleTo({ enemies }: Field, from: Readonly<Point>, enemy: number): number {
  return atan2(enemies.y[enemy] - from.y, enemies.x[enemy] - from.x);
}

/** The angle of one of `count` shots in a fan, `gap` apart. */
export function fanned(angle: number, index: number, count: number, gap: number): number {
  return angle + (index - (count - 1) / 2) * gap;
}

export function damageAll(field: Field, { rows, count }: Found, weapon: Armament): void {
  for (let at = 0; at < count; at++) field.damage(rows[at], weapon.damage, weapon);
}

const PROBES = 4;

/** An enemy in the thickest of a few crowds about a pilot, or −1 when none is in range. */
export function findCrowd(field: Field, { x, y }: Readonly<Point>, { range, area }: Armament): number {
  const { enemies, random } = field;
  let best = field.nearest(x, y, range);
  if (best < 0) return -1;
  let most = 0;
  for (let probe = 0; probe < PROBES; probe++) {
    const half = range / 2;
    const enemy = field.nearest(x + random.between(-half, half), y + random.between(-half, half), half);
    const crowd = enemy < 0 ? 0 : field.within(enemies.x[enemy], enemies.y[enemy], area).count;
    if (crowd <= most) continue;
    most = crowd;
    best = enemy;
  }
  return best;
}

/** Makes a shot come down on an enemy's place after `ticks`. */
export function lob({ shots, enemies }: Field, shot: number, enemy: number, ticks: number): void {
  shots.vx[shot] = ((enemies.x[enemy] - shots.x[shot]) * TICKS_PER_SECOND) / ticks;
  shots.vy[shot] = ((enemies.y[enemy] - shots.y[shot]) * TICKS_PER_SECOND) / ticks;
}

/** A shot's radius is one byte. */
export function toRadius(radius: number): number {
  return Math.min(255, radius);
}
