import { clamp, MAX_PILOTS } from '@fourship/core/sim';
import type { Readout } from '../../contract/index.ts';
import { xpNeeded } from '../cards/levels.ts';
import { reloadTicks } from '../shooting/work-gun.ts';
import type { World } from '../world.ts';
import { baySize } from './drones.ts';
import { isOutOfHarm } from './health.ts';
import { outfitOf } from './outfit.ts';
import { PilotTuning } from './tuning.ts';
import { rechargeTicks } from './warp-pilots.ts';

const readiness = (left: number, whole: number): number => clamp(1 - left / whole, 0, 1);

function read(world: World, slot: number): Readout {
  const ship = world.ships[slot];
  const { maxHp, weapons, passives, perks } = outfitOf(world, slot);
  return {
    hull: world.catalogue.hulls.rows[ship.hull],
    hp: ship.hp,
    maxHp,
    level: ship.level,
    xp: ship.xp,
    xpNeeded: xpNeeded(world, ship.level),
    bankedCards: world.hands[slot].banked,
    weapons,
    passives,
    perks,
    ammo: ship.ammo,
    magazine: weapons.at(0)?.magazine ?? 0,
    reload: readiness(ship.reloadLeft, reloadTicks(world, slot)),
    warp: readiness(ship.warpWait, rechargeTicks(world, slot, PilotTuning.warpCooldown)),
    decoy: readiness(ship.decoyWait, rechargeTicks(world, slot, PilotTuning.decoyCooldown)),
    dronesOut: world.bays[slot].out,
    droneBay: baySize(world, slot),
    revive: ship.revive,
    immune: isOutOfHarm(world, world.context.pilots.slots[slot]),
  };
}

export function createReadouts(world: World): (slot: number) => Readout {
  const readouts = Array.from({ length: MAX_PILOTS }, () => ({}));
  return (slot) => Object.assign(readouts[slot], read(world, slot));
}
