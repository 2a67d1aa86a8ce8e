import { clamp, DT, isLive, ticksIn, type Pilot } from '@fourship/core/sim';
import { downed, harmed, hurt } from '../../contract/index.ts';
import { changes } from '../changes.ts';
import { damageSuffered } from '../perks/use-perks.ts';
import { pressureOf } from '../waves/pressure.ts';
import { logFor, type World } from '../world.ts';
import { outfitOf } from './outfit.ts';
import { PilotTuning } from './tuning.ts';

/** Parked, warping, choosing a card, or just revived or resumed. */
export function isOutOfHarm(world: World, { slot, parked }: Pilot): boolean {
  const { dashLeft, immuneLeft } = world.ships[slot];
  return parked || dashLeft > 0 || immuneLeft > 0 || world.hands[slot].ranks > 0;
}

export function canBeHit(world: World, pilot: Pilot): boolean {
  return isLive(pilot) && world.ships[pilot.slot].hurtLeft === 0 && !isOutOfHarm(world, pilot);
}

export function harm(world: World, pilot: Pilot, amount: number, overTime: boolean, cause: number): void {
  if (overTime ? !isLive(pilot) || isOutOfHarm(world, pilot) : !canBeHit(world, pilot)) return;
  const ship = world.ships[pilot.slot];
  const armour = Math.min(world.mechanics.ships.mostArmour, outfitOf(world, pilot.slot).stats.armour);
  const incoming = amount * (1 - armour) * world.tuned(PilotTuning.damageTaken);
  if (!(incoming > 0)) return;
  const damage = damageSuffered(world, pilot, incoming, overTime);
  // A hit that a perk stopped gives its grace too, or the same touch would land on the next tick.
  if (!overTime) ship.hurtLeft = ticksIn(world.tuned(PilotTuning.hitGrace));
  if (!(damage > 0)) return;
  const loss = logFor(world, harmed, pilot);
  loss.damage = Math.min(damage, ship.hp);
  loss.cause = cause;
  ship.hp = Math.max(0, ship.hp - damage);
  if (!overTime) logFor(world, hurt, pilot).damage = damage;
  if (ship.hp > 0) return;
  pilot.down = true;
  if (changes.namesCauses(world.context)) ship.downedBy = cause;
  ship.hurtLeft = 0;
  world.bays[pilot.slot].out = 0;
  logFor(world, downed, pilot);
}

export function heal(world: World, pilot: Pilot, amount: number): void {
  const ship = world.ships[pilot.slot];
  const given = Math.max(0, amount) * pressureOf(world).healing;
  if (isLive(pilot)) ship.hp = clamp(ship.hp + given, 0, outfitOf(world, pilot.slot).maxHp);
}

/** Runs down each live pilot's immunity, and repairs their ship. */
export function recoverPilots(world: World): void {
  for (const pilot of world.context.pilots.present) {
    if (!isLive(pilot)) continue;
    const ship = world.ships[pilot.slot];
    const { stats, maxHp } = outfitOf(world, pilot.slot);
    if (ship.immuneLeft > 0) ship.immuneLeft--;
    if (ship.hurtLeft > 0) ship.hurtLeft--;
    ship.hp = Math.min(maxHp, ship.hp + Math.max(0, stats.regen) * DT * pressureOf(world).healing);
  }
}
