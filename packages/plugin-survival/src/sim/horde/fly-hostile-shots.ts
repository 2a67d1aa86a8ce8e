import { DT, isLive, type Pilot } from '@fourship/core/sim';
import { HOSTILE_SHOT_RADIUS, SHIP_RADIUS } from '../../contract/index.ts';
import { interceptShot } from '../pilots/drones.ts';
import { harm } from '../pilots/health.ts';
import { isNearSolid } from '../solids.ts';
import type { World } from '../world.ts';

const HIT_REACH = SHIP_RADIUS + HOSTILE_SHOT_RADIUS;

function isStoppedBy(world: World, shot: number, pilot: Pilot): boolean {
  const { x, y, damage } = world.hostileShots;
  const dx = x[shot] - pilot.x;
  const dy = y[shot] - pilot.y;
  const squared = dx * dx + dy * dy;
  const escorted = Math.max(HIT_REACH, world.mechanics.drones.orbit * 2);
  if (squared > escorted * escorted || !isLive(pilot) || world.ships[pilot.slot].dashLeft > 0) return false;
  if (squared >= HIT_REACH * HIT_REACH) return interceptShot(world, pilot, shot);
  harm(world, pilot, damage[shot], false, world.hostileShots.cause[shot]);
  return true;
}

/** A hostile shot flies straight until it meets a ship, a drone or a solid, or leaves the arena. A warp passes through it. */
export function flyHostileShots(world: World): void {
  const { hostileShots: shots, rules, arena } = world;
  const { x, y, prevX, prevY, vx, vy, life } = shots;
  const { present } = world.context.pilots;
  for (let shot = shots.count - 1; shot >= 0; shot--) {
    prevX[shot] = x[shot];
    prevY[shot] = y[shot];
    x[shot] += vx[shot] * DT;
    y[shot] += vy[shot] * DT;
    let over = life[shot]-- <= 1 || Math.abs(x[shot]) * 2 > rules.width || Math.abs(y[shot]) * 2 > rules.height;
    over ||=
      !arena.open && isNearSolid(world, shots, shot) && arena.reach(prevX[shot], prevY[shot], x[shot], y[shot]) < 1;
    for (let at = 0; at < present.length && !over; at++) over = isStoppedBy(world, shot, present[at]);
    if (over) shots.remove(shot);
  }
}
