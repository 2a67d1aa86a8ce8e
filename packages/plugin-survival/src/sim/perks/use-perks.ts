import { isLive, type Pilot } from '@fourship/core/sim';
import type { Source } from '../../contract/index.ts';
import { NO_KILLER } from '../horde/handle-enemy.ts';
import { outfitOf } from '../pilots/outfit.ts';

import type { World } from '../world.ts';
import type { FittedPerk } from './fit-perks.ts';

const NONE: readonly FittedPerk[] = [];

function activePerks(world: World, slot: number): readonly FittedPerk[] {
  return world.families.length > 0 && isLive(world.context.pilots.slots[slot]) ? outfitOf(world, slot).perks : NONE;
}

/** What a hit on an enemy does, once its pilot's perks have had their say. */
export function damageDealt(world: World, enemy: number, amount: number, source: Source): number {
  const perks = activePerks(world, source.owner);
  let dealt = amount;
  for (let at = 0; at < perks.length; at++) {
    const { deals } = perks[at];
    if (deals) dealt = Math.min(1e9, Math.round(deals(world.field, perks[at], enemy, dealt, source))) | 0;
  }
  return dealt;
}

/** What a hit on a pilot does, once their perks have had their say. */
export function damageSuffered(world: World, pilot: Pilot, amount: number, overTime: boolean): number {
  let suffered = amount;
  for (const perk of activePerks(world, pilot.slot))
    if (suffered > 0) suffered = perk.suffers?.(world.field, perk, pilot, suffered, overTime) ?? suffered;
  return suffered;
}

export function tellOfShotHit(world: World, shot: number, enemy: number): void {
  const perks = activePerks(world, world.shots.owner[shot]);
  for (let at = 0; at < perks.length; at++) perks[at].shotHit?.(world.field, perks[at], shot, enemy);
}

function tellOfKills(world: World): void {
  const { enemies, field, context } = world;
  const { hp, mark } = enemies;
  for (let enemy = 0, count = enemies.count; enemy < count; enemy++) {
    if (hp[enemy] > 0 || mark[enemy] === NO_KILLER) continue;
    const killer = context.pilots.slots[mark[enemy] & 3];
    const perks = activePerks(world, killer.slot);
    for (let at = 0; at < perks.length; at++) perks[at].killed?.(field, perks[at], killer, enemy);
  }
}

export function usePerks(world: World): void {
  let hearsOfKills = false;
  for (const pilot of world.context.pilots.present) {
    for (const perk of activePerks(world, pilot.slot)) {
      if (isLive(pilot)) perk.act?.(world.field, perk, pilot);
      if (perk.killed) hearsOfKills = true;
    }
  }
  if (hearsOfKills) tellOfKills(world);
}
