import { cos, sin, type Pilot } from '@fourship/core/sim';
import { outfitOf } from '../pilots/outfit.ts';
import type { World } from '../world.ts';

/** A gun's behaviour reads the pilot's place and aim, so it is lent others for the one volley. */
export function fireGunFrom(world: World, pilot: Pilot, x: number, y: number, angle: number): void {
  const ship = world.ships[pilot.slot];
  const [gun] = outfitOf(world, pilot.slot).weapons;
  const { aimX, aimY } = ship;
  ship.aimX = cos(angle);
  ship.aimY = sin(angle);
  world.catalogue.weaponBehaviours[gun.weapon].fire?.(world.field, gun, { ...pilot, x, y });
  ship.aimX = aimX;
  ship.aimY = aimY;
}
