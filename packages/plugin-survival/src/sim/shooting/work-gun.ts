import { hypot, ticksIn, type Pilot } from '@fourship/core/sim';
import { Button, reloading, type Armament, type Ship } from '../../contract/index.ts';
import { outfitOf } from '../pilots/outfit.ts';
import { logFor, type World } from '../world.ts';
import { WeaponTuning } from './tuning.ts';

export function reloadTicks(world: World, slot: number): number {
  return Math.max(1, ticksIn(world.tuned(WeaponTuning.reload) / Math.max(0.1, 1 + outfitOf(world, slot).stats.haste)));
}

function point(ship: Ship, x: number, y: number): void {
  const length = hypot(x, y);
  if (length === 0) return;
  ship.aimX = x / length;
  ship.aimY = y / length;
}

/** Starts a reload when the magazine is empty or the pilot asks, and finishes one that is under way. */
export function reloadGun(world: World, pilot: Pilot, gun: Armament): void {
  const ship = world.ships[pilot.slot];
  if (ship.reloadLeft > 0) {
    if (--ship.reloadLeft === 0) ship.ammo = gun.magazine;
    return;
  }
  ship.ammo = Math.min(ship.ammo, gun.magazine);
  const asked = world.context.input(pilot.slot).buttons & Button.reload && ship.ammo < gun.magazine;
  if (ship.ammo > 0 && !asked) return;
  ship.reloadLeft = reloadTicks(world, pilot.slot);
  logFor(world, reloading, pilot);
}

/** Points the gun, and says whether it fires now: while the pilot aims, or while auto-aim has a target. */
export function aimGun(world: World, pilot: Pilot, gun: Armament, cooled: boolean): boolean {
  const { enemies } = world;
  const ship = world.ships[pilot.slot];
  const { aimX, aimY, buttons } = world.context.input(pilot.slot);
  const ready = cooled && ship.reloadLeft === 0 && ship.ammo > 0;
  if (aimX !== 0 || aimY !== 0) {
    point(ship, aimX, aimY);
    return ready;
  }
  if (!ready || !(buttons & Button.autoAim)) return false;
  const target = world.field.nearest(pilot.x, pilot.y, gun.range);
  if (target >= 0) point(ship, enemies.x[target] - pilot.x, enemies.y[target] - pilot.y);
  return target >= 0;
}
