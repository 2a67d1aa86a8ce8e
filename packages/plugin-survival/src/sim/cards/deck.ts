import type { PerkFamily } from '../perks/families.ts';
import { canTakePerk, givePerk } from '../perks/give-perk.ts';
import {
  alterBuild,
  hasRoomForPassive,
  passiveLevel,
  placeFor,
  raisePassive,
  raiseWeapon,
  weaponLevel,
} from '../pilots/equip.ts';
import { placesTaken, topLevel } from '../pilots/outfit.ts';
import { addRow, hasRow } from '../row-set.ts';
import type { World } from '../world.ts';

// A card is stored as one number: its suit, plus the index of its row. Each family of perks is a suit, from `perk` up.
export const Suit = { weapon: 0, passive: 256, supply: 512, perk: 768 } as const;

export const suitOf = (card: number): number => card & ~255;
export const rowOf = (card: number): number => card & 255;

/** The family of a perk's card, and nothing for any other. */
export const familyOf = ({ families }: World, card: number): PerkFamily | undefined =>
  card < Suit.perk ? undefined : families[(card - Suit.perk) >> 8];

/** How many more levels of a weapon this pilot could take. An evolution has one, once it has been earned. */
function weaponRoom(world: World, slot: number, weapon: number): number {
  const { weapons, recipeOf } = world.catalogue;
  const build = world.builds[slot];
  const row = weapons.rows[weapon];
  const level = weaponLevel(build, weapon);
  if (hasRow(build.barredWeapons, weapon)) return 0;
  if (level > 0) return topLevel(row) - level;
  const recipe = recipeOf[weapon];
  if (recipe) {
    const maxed = weaponLevel(build, recipe.weapon) === topLevel(weapons.rows[recipe.weapon]);
    return maxed && passiveLevel(build, recipe.passive) > 0 ? 1 : 0;
  }
  return !row.aimed && placeFor(world, slot, weapon) === placesTaken(build.weaponLevel) ? topLevel(row) : 0;
}

/** How many times over this pilot could take a card. */
export function roomFor(world: World, slot: number, card: number): number {
  const build = world.builds[slot];
  const row = rowOf(card);
  const family = familyOf(world, card);
  if (family) return canTakePerk(family, slot, row) ? 1 : 0;
  if (suitOf(card) === Suit.supply) return Infinity;
  if (suitOf(card) === Suit.weapon) return weaponRoom(world, slot, row);
  if (hasRow(build.barredPassives, row) || !hasRoomForPassive(build, row)) return 0;
  return world.catalogue.passives.rows[row].maxLevel - passiveLevel(build, row);
}

/** The weapons and evolutions that this pilot could take a level of. */
export function eligibleWeapons(world: World, slot: number): number[] {
  if (!world.context.pilots.slots[slot].present) return [];
  return world.catalogue.weapons.rows.flatMap((_, weapon) => (weaponRoom(world, slot, weapon) > 0 ? weapon : []));
}

export function applyCard(world: World, slot: number, card: number, ranks: number): void {
  const family = familyOf(world, card);
  if (family) {
    family.racks[slot].owed = Math.max(0, family.racks[slot].owed - 1);
    givePerk(world, family, slot, rowOf(card));
  } else if (suitOf(card) === Suit.weapon) raiseWeapon(world, slot, rowOf(card), ranks);
  else if (suitOf(card) === Suit.passive) raisePassive(world, slot, rowOf(card), ranks);
  else alterBuild(world, slot, ({ supplies }) => (supplies[rowOf(card)] += ranks));
}

export function barCard(world: World, slot: number, card: number): void {
  const { barredWeapons, barredPassives } = world.builds[slot];
  const gear = suitOf(card) === Suit.weapon ? barredWeapons : barredPassives;
  addRow(familyOf(world, card)?.racks[slot].barred ?? gear, rowOf(card));
}
