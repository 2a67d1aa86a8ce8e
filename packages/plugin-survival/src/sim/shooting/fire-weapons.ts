import { isLive, TICKS_PER_SECOND, type Pilot } from '@fourship/core/sim';
import { fired, type Armament } from '../../contract/index.ts';
import { outfitOf } from '../pilots/outfit.ts';
import { logFor, type World } from '../world.ts';
import { aimGun, reloadGun } from './work-gun.ts';

/** A weapon that found nothing to fire at looks again after this many ticks. */
const RETRY_TICKS = 6;

function work(world: World, pilot: Pilot, weapon: Armament): void {
  const { weaponWait } = world.builds[pilot.slot];
  const { fire, sustain } = world.catalogue.weaponBehaviours[weapon.weapon];
  const place = weapon.tally;
  const isGun = place === 0;
  if (weaponWait[place] > 0) weaponWait[place]--;
  if (isGun) reloadGun(world, pilot, weapon);
  sustain?.(world.field, weapon, pilot);
  const cooled = weaponWait[place] <= 0;
  if (!(isGun ? aimGun(world, pilot, weapon, cooled) : cooled) || !fire) return;
  if (!fire(world.field, weapon, pilot)) {
    weaponWait[place] = RETRY_TICKS;
    return;
  }
  // The part of a tick left over is kept, so that every gain in fire rate counts.
  weaponWait[place] += weapon.cooldown * TICKS_PER_SECOND;
  if (isGun) world.ships[pilot.slot].ammo--;
  logFor(world, fired, pilot).weapon = weapon.weapon;
}

/** Every live pilot's weapons fire as they cool: the first when it is aimed, and the rest by themselves. */
export function fireWeapons(world: World): void {
  for (const pilot of world.context.pilots.present) {
    if (isLive(pilot)) for (const weapon of outfitOf(world, pilot.slot).weapons) work(world, pilot, weapon);
    // Whoever comes back is armed at once: orbiting shots, for one, have gone meanwhile.
    else world.builds[pilot.slot].weaponWait.fill(0);
  }
}
