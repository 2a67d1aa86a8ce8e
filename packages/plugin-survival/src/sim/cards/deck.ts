import { SUPPLIES } from '../content/supplies.ts';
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

// A card is stored as one number: its suit, plus the index of its row.
export const Suit = { weapon: 0, passive: 256, supply: 512 } as const;

export const suitOf = (card: number): number => card & ~255;
export const rowOf = (card: number): number => card & 255;

/** How many more levels of a weapon this pilot could take. An evolution has one, once it has been earned. */
function weaponRoom(world: World, slot: number, weapon: number): number {
  const { weapons, recipes } = world.catalogue;
  const build = world.builds[slot];
  const row = weapons.rows[weapon];
  const level = weaponLevel(build, weapon);
  if (hasRow(build.barredWeapons, weapon)) return 0;
  if (level > 0) return topLevel(row) - level;
  const recipe = recipes.find(({ evolution }) => evolution === weapon);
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

/** Offers lean towards finishing what a pilot has begun, and an earned evolution all but always shows. */
function weightOf(world: World, slot: number, card: number): number {
  const build = world.builds[slot];
  const row = rowOf(card);
  const weights = world.mechanics.offers;
  if (suitOf(card) === Suit.passive) {
    if (passiveLevel(build, row) > 0) return weights.heldPassive;
    const wanted = world.catalogue.recipes.some(
      ({ passive, weapon }) => passive === row && weaponLevel(build, weapon) > 0,
    );
    return wanted ? weights.partner : weights.newPassive;
  }
  if (world.catalogue.weapons.rows[row].evolves) return 1000;
  if (weaponLevel(build, row) > 0) return weights.heldWeapon;
  return placesTaken(build.weaponLevel) < 3 ? weights.earlyWeapon : weights.newWeapon;
}

/** Draws a card that this pilot can take and that is not among `others`, or −1 when there is none. */
export function drawCard(world: World, slot: number, others: readonly number[]): number {
  const passives = world.catalogue.passives.rows.map((_, passive) => Suit.passive + passive);
  const cards = [...eligibleWeapons(world, slot), ...passives.filter((card) => roomFor(world, slot, card) > 0)];
  const fresh = cards.filter((card) => !others.includes(card));
  if (fresh.length === 0) return SUPPLIES.map((_, at) => Suit.supply + at).find((card) => !others.includes(card)) ?? -1;
  // A card with room for all that the pick is worth comes up more often.
  const { ranks } = world.hands[slot];
  const weights = fresh.map((card) => weightOf(world, slot, card) * Math.min(ranks, roomFor(world, slot, card)));
  let left = world.cardChance.next() * weights.reduce((sum, weight) => sum + weight);
  return fresh.find((_, at) => (left -= weights[at]) < 0) ?? fresh[0];
}

export function applyCard(world: World, slot: number, card: number, ranks: number): void {
  if (suitOf(card) === Suit.weapon) raiseWeapon(world, slot, rowOf(card), ranks);
  else if (suitOf(card) === Suit.passive) raisePassive(world, slot, rowOf(card), ranks);
  else alterBuild(world, slot, ({ supplies }) => (supplies[rowOf(card)] += ranks));
}

export function barCard({ builds }: World, slot: number, card: number): void {
  addRow(suitOf(card) === Suit.weapon ? builds[slot].barredWeapons : builds[slot].barredPassives, rowOf(card));
}
