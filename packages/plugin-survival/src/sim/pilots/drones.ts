import { atan2, clamp, isLive, ticksIn, type Pilot } from '@fourship/core/sim';
import { droneLost, fired, HOSTILE_SHOT_RADIUS, MAX_DRONES, NO_WEAPON } from '../../contract/index.ts';
import { HEADING_X, HEADING_Y } from '../headings.ts';
import { launchShot } from '../shooting/shoot.ts';
import { WeaponTuning } from '../shooting/tuning.ts';
import { keepRowClear } from '../solids.ts';
import { Tally } from '../state.ts';
import { logFor, type World } from '../world.ts';
import { outfitOf } from './outfit.ts';

const DRONE_RADIUS = 9;

/** The part of the way to its place that a drone flies each tick. */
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
  bay.launchWait = world.mechanics.drones.launchTicks;
}

function fire(world: World, pilot: Pilot, drone: number): void {
  const { enemies, shots } = world;
  const { range, shotSpeed, growth } = world.mechanics.drones;
  const x = world.bays[pilot.slot].x[drone];
  const y = world.bays[pilot.slot].y[drone];
  const target = world.field.nearest(x, y, range);
  const shot =
    target < 0 ? -1 : launchShot(world, x, y, atan2(enemies.y[target] - y, enemies.x[target] - x), shotSpeed);
  if (shot < 0) return;
  const grown = (1 + growth * (world.ships[pilot.slot].level - 1)) * (1 + outfitOf(world, pilot.slot).stats.damage);
  shots.damage[shot] = Math.max(1, Math.round(world.tuned(WeaponTuning.droneDamage) * grown));
  shots.life[shot] = ticksIn(range / shotSpeed);
  shots.radius[shot] = 3;
  shots.weapon[shot] = NO_WEAPON;
  shots.owner[shot] = pilot.slot;
  shots.tally[shot] = Tally.drones;
  logFor(world, fired, pilot).weapon = NO_WEAPON;
}

/** Drones launch one at a time, circle their ship, and take turns to shoot at the nearest enemy. */
export function flyDrones(world: World): void {
  const { time } = world.context;
  const { orbit, shotTicks } = world.mechanics.drones;
  for (const pilot of world.context.pilots.present) {
    if (!isLive(pilot)) continue;
    launch(world, pilot);
    const { x, y, prevX, prevY, out } = world.bays[pilot.slot];
    for (let drone = 0; drone < out; drone++) {
      const bearing = (time + (((drone * 256) / out) | 0)) & 255;
      prevX[drone] = x[drone];
      prevY[drone] = y[drone];
      x[drone] += (pilot.x + HEADING_X[bearing] * orbit - x[drone]) * EASE;
      y[drone] += (pilot.y + HEADING_Y[bearing] * orbit - y[drone]) * EASE;
      if (!world.arena.open) keepRowClear(world, x, y, drone, DRONE_RADIUS);
      if ((time + (((drone * shotTicks) / out) | 0)) % shotTicks === 0) fire(world, pilot, drone);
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
