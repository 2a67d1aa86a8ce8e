import type { Pilot, Scenario } from '@fourship/core/sim';
import { msg } from '@fourship/kit/sim';
import * as z from 'zod/mini';
import { DIFFICULTIES, type ScenarioRulesRow } from '../contract/index.ts';
import { eligibleWeapons } from './cards/deck.ts';
import { raiseWeapon } from './pilots/equip.ts';
import type { World } from './world.ts';

/** A `sector` is for a plugin that wraps the arena to make. Other plugins check any options of their own. */
const options = z.looseObject({ difficulty: z.optional(z.enum(DIFFICULTIES)), sector: z.optional(z.string()) });

/** Three minutes is no time to grow in, so a swarm's pilots start armed, whenever they join. */
export function armForSwarm(world: World, { slot }: Pilot): void {
  const choices = world.cardChance.shuffled(eligibleWeapons(world, slot)).slice(0, world.mechanics.swarm.weapons);
  for (const weapon of choices) {
    if (eligibleWeapons(world, slot).includes(weapon)) raiseWeapon(world, slot, weapon, world.mechanics.swarm.levels);
  }
}

export const scenarios: readonly Scenario[] = [
  { id: 'practice', label: msg('Practice'), options },
  { id: 'mission', label: msg('Mission'), options },
  { id: 'endless', label: msg('Endless'), options },
  { id: 'swarm', label: msg('Swarm'), options },
];

export const SCENARIO_RULES: readonly ScenarioRulesRow[] = [
  { id: 'practice', summons: true },
  { id: 'mission', schedule: 'mission', seconds: 900, wonBy: 'boss' },
  { id: 'endless', schedule: 'endless' },
  { id: 'swarm', schedule: 'swarm', seconds: 200, wonBy: 'time', width: 5200, height: 4000 },
];
