import { isLive, TICKS_PER_SECOND, type Input } from '@fourship/core/sim';
import { Button, type Volley } from '../../contract/index.ts';
import { outfitOf } from '../pilots/outfit.ts';
import type { World } from '../world.ts';
import { reloadTicks } from './work-gun.ts';

/** Counts the gun's cooldown and magazine on as `fireWeapons` will. Auto-aim's volleys depend on the horde, and are left out. */
export function foreseeVolleys(world: World, slot: number, inputs: readonly Readonly<Input>[]): Volley[] {
  const gun = outfitOf(world, slot).weapons.at(0);
  if (!gun || !isLive(world.context.pilots.slots[slot])) return [];
  const volleys: Volley[] = [];
  let { ammo, reloadLeft } = world.ships[slot];
  let [wait] = world.builds[slot].weaponWait;
  inputs.forEach(({ aimX, aimY, buttons }, index) => {
    if (wait > 0) wait--;
    if (reloadLeft > 0) ammo = --reloadLeft === 0 ? gun.magazine : ammo;
    else if (ammo <= 0 || (buttons & Button.reload && ammo < gun.magazine)) reloadLeft = reloadTicks(world, slot);
    if (wait > 0 || reloadLeft > 0 || ammo <= 0 || (aimX === 0 && aimY === 0)) return;
    volleys.push({ time: world.context.time + index + 1, aimX, aimY, ammo: ammo-- });
    wait += gun.cooldown * TICKS_PER_SECOND;
  });
  return volleys;
}
