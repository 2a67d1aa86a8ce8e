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

type OpenReadout = { -readonly [Key in keyof Readout]: Readout[Key] };

/** Many systems and layers ask in every tick, so it allocates nothing. */
function read(world: World, slot: number, readout: OpenReadout): Readout {
  const ship = world.ships[slot];
  const { maxHp, weapons, passives, perks } = outfitOf(world, slot);
  readout.hull = world.catalogue.hulls.rows[ship.hull];
  readout.hp = ship.hp;
  readout.maxHp = maxHp;
  readout.level = ship.level;
  readout.xp = ship.xp;
  readout.xpNeeded = xpNeeded(world, ship.level);
  readout.bankedCards = world.hands[slot].banked;
  readout.weapons = weapons;
  readout.passives = passives;
  readout.perks = perks;
  readout.ammo = ship.ammo;
  readout.magazine = weapons.at(0)?.magazine ?? 0;
  readout.reload = readiness(ship.reloadLeft, reloadTicks(world, slot));
  readout.warp = readiness(ship.warpWait, rechargeTicks(world, slot, PilotTuning.warpCooldown));
  readout.decoy = readiness(ship.decoyWait, rechargeTicks(world, slot, PilotTuning.decoyCooldown));
  readout.dronesOut = world.bays[slot].out;
  readout.droneBay = baySize(world, slot);
  readout.revive = ship.revive;
  readout.immune = isOutOfHarm(world, world.context.pilots.slots[slot]);
  return readout;
}

export function createReadouts(world: World): (slot: number) => Readout {
  const readouts = Array.from({ length: MAX_PILOTS }, () => ({}) as OpenReadout);
  return (slot) => read(world, slot, readouts[slot]);
}
