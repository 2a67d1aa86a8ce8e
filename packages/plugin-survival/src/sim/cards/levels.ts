import type { Pilot } from '@fourship/core/sim';
import { levelled } from '../../contract/index.ts';
import { outfitOf } from '../pilots/outfit.ts';
import { pressureOf } from '../waves/pressure.ts';
import { logFor, type World } from '../world.ts';
import { earnCard } from './batches.ts';
import { CardTuning } from './tuning.ts';

export function xpNeeded({ tuned, mechanics }: World, level: number): number {
  return Math.round(mechanics.levels.xpPerLevel * level - 3 + tuned(CardTuning.curve) * level * level);
}

/** The XP that a pilot gets for each point of gem. A crew shares the gems out, so each gem is worth more to them. */
export function xpRate(world: World, { slot }: Pilot): number {
  const { crew, crewCrowd } = pressureOf(world);
  let best = 0;
  for (const other of world.context.pilots.present) best = Math.max(best, world.ships[other.slot].level);
  const catchUp = Math.min(
    world.mechanics.levels.mostCatchUp,
    (best - world.ships[slot].level) * world.tuned(CardTuning.catchUp),
  );
  const gain = world.tuned(CardTuning.xpGain) * (world.plan.schedule?.xp ?? 1);
  return (gain * Math.max(0, 1 + outfitOf(world, slot).stats.xp) * (1 + catchUp) * crew) / crewCrowd;
}

export function grantXp(world: World, pilot: Pilot, amount: number): void {
  const ship = world.ships[pilot.slot];
  if (!(amount > 0) || !pilot.present) return;
  ship.xp += Math.min(amount, 1e9);
  while (ship.xp >= xpNeeded(world, ship.level)) {
    ship.xp -= xpNeeded(world, ship.level);
    ship.level++;
    earnCard(world, pilot.slot, ship.level);
    logFor(world, levelled, pilot).level = ship.level;
  }
}
