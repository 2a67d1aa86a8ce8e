import { atan2, clamp, isLive, ticksIn, type Pilot } from '@fourship/core/sim';
import { droneLost, fired, HOSTILE_SHOT_RADIUS, MAX_DRONES, NO_WEAPON } from '../../contract/index.ts';
import { HEADING_X, HEADING_Y } from '../headings.ts';
import { launchShot } from '../shooting/shoot.ts';
import { WeaponTuning } from '../shooting/tuning.ts';
import { Tally } from '../state.ts';
import { logFor, type World } from '../world.ts';
import { outfitOf } from './outfit.ts';

/** How far from its ship a drone flies. */
export const DRONE_ORBIT = 46;

const DRONE_RADIUS = 9;
const RANGE = 320;
const SHOT_SPEED = 640;
const TICKS_BETWEEN_SHOTS = 54;
const GROWTH_PER_LEVEL = 0.08;
const LAUNCH_TICKS = 20;

/** The part of the way to its station that a drone flies each tick. */
const EASE = 0.18;

export function baySize(world: World, slot: number): number {
  return clamp(Math.floor(world.tuned(WeaponTuning.drones) + outfitOf(world, slot).stats.drones), 0, MAX_DRONES);
}

function launch(world: World, pilot: Pilot): void {
  const bay = world.bays[pilot.slot];
  const size = baySize(world, pilot.slot);
  bay.out = Math.min(bay.out, size);
  if (bay.launchWait > 0) bay.launchWait--;
  if (bay.launchWait > 0 || bay.out === size) return;
  bay.x[bay.out] = pilot.x;
  bay.y[bay.out] = pilot.y;
  bay.out++;
  bay.launchWait = LAUNCH_TICKS;
}

function fire(world: World, pilot: Pilot, drone: number): void {
  const { enemies, shots } = world;
  const x = world.bays[pilot.slot].x[drone];
  const y = world.bays[pilot.slot].y[drone];
  const target = world.field.nearest(x, y, RANGE);
  const shot =
    target < 0 ? -1 : launchShot(world, x, y, atan2(enemies.y[target] - y, enemies.x[target] - x), SHOT_SPEED);
  if (shot < 0) return;
  const growth =
    (1 + GROWTH_PER_LEVEL * (world.ships[pilot.slot].level - 1)) * (1 + outfitOf(world, pilot.slot).stats.damage);
  shots.damage[shot] = Math.max(1, Math.round(world.tuned(WeaponTuning.droneDamage) * growth));
  shots.life[shot] = ticksIn(RANGE / SHOT_SPEED);
  shots.radius[shot] = 3;
  shots.weapon[shot] = NO_WEAPON;
  shots.owner[shot] = pilot.slot;
  shots.tally[shot] = Tally.drones;
  logFor(world, fired, pilot).weapon = NO_WEAPON;
}

/** Drones launch one at a time, circle their ship, and take turns to shoot at the nearest enemy. */
export function flyDrones(world: World): void {
  const { time } = world.context;
  for (const pilot of world.context.pilots.present) {
    if (!isLive(pilot)) continue;
    launch(world, pilot);
    const { x, y, prevX, prevY, out } = world.bays[pilot.slot];
    for (let drone = 0; drone < out; drone++) {
      const station = (time + (((drone * 256) / out) | 0)) & 255;
      prevX[drone] = x[drone];
      prevY[drone] = y[drone];
      x[drone] += (pilot.x + HEADING_X[station] * DRONE_ORBIT - x[drone]) * EASE;
      y[drone] += (pilot.y + HEADING_Y[station] * DRONE_ORBIT - y[drone]) * EASE;
      if ((time + (((drone * TICKS_BETWEEN_SHOTS) / out) | 0)) % TICKS_BETWEEN_SHOTS === 0) fire(world, pilot, drone);
    }
  }
}

/** Spends a drone of this pilot's on a hostile shot, if one is in its way. */
export function interceptShot(world: World, pilot: Pilot, shot: number): boolean {
  const bay = world.bays[pilot.slot];
  const reach = DRONE_RADIUS + HOSTILE_SHOT_RADIUS;
  for (let drone = 0; drone < bay.out; drone++) {
    const dx = bay.x[drone] - world.hostileShots.x[shot];
    const dy = bay.y[drone] - world.hostileShots.y[shot];
    if (dx * dx + dy * dy >= reach * reach) continue;
    const event = logFor(world, droneLost, pilot);
    event.x = bay.x[drone];
    event.y = bay.y[drone];
    bay.out--;
    for (const list of [bay.x, bay.y, bay.prevX, bay.prevY]) list[drone] = list[bay.out];
    bay.launchWait = ticksIn(world.tuned(WeaponTuning.droneRelaunch));
    return true;
  }
  return false;
}
