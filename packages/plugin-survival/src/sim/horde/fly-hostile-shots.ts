import { DT, isLive, type Pilot } from '@fourship/core/sim';
import { HOSTILE_SHOT_RADIUS, SHIP_RADIUS } from '../../contract/index.ts';
import { DRONE_ORBIT, interceptShot } from '../pilots/drones.ts';
import { harm } from '../pilots/health.ts';
import type { World } from '../world.ts';

const HIT_REACH = SHIP_RADIUS + HOSTILE_SHOT_RADIUS;
const ESCORT_REACH = DRONE_ORBIT * 2;

function isStoppedBy(world: World, shot: number, pilot: Pilot): boolean {
  const { x, y, damage } = world.hostileShots;
  const dx = x[shot] - pilot.x;
  const dy = y[shot] - pilot.y;
  const squared = dx * dx + dy * dy;
  if (squared > ESCORT_REACH * ESCORT_REACH || !isLive(pilot) || world.ships[pilot.slot].dashLeft > 0) return false;
  if (squared >= HIT_REACH * HIT_REACH) return interceptShot(world, pilot, shot);
  harm(world, pilot, damage[shot], false);
  return true;
}

/** A hostile shot flies straight until it meets a ship or a drone, or leaves the arena. A warp passes through it. */
export function flyHostileShots(world: World): void {
  const { hostileShots: shots, rules } = world;
  const { x, y, prevX, prevY, vx, vy, life } = shots;
  const { present } = world.context.pilots;
  for (let shot = shots.count - 1; shot >= 0; shot--) {
    prevX[shot] = x[shot];
    prevY[shot] = y[shot];
    x[shot] += vx[shot] * DT;
    y[shot] += vy[shot] * DT;
    let over = life[shot]-- <= 1 || Math.abs(x[shot]) * 2 > rules.width || Math.abs(y[shot]) * 2 > rules.height;
    for (let at = 0; at < present.length && !over; at++) over = isStoppedBy(world, shot, present[at]);
    if (over) shots.remove(shot);
  }
}
