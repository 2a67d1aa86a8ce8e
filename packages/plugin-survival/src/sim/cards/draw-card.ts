import { RARITIES, type NamedRow } from '../../contract/index.ts';
import { SUPPLIES } from '../content/supplies.ts';
import { passiveLevel, weaponLevel } from '../pilots/equip.ts';
import { placesTaken } from '../pilots/outfit.ts';
import type { World } from '../world.ts';
import { eligibleWeapons, roomFor, rowOf, Suit, suitOf } from './deck.ts';

type Chance = readonly [card: number, weight: number];

const scarcity = ({ mechanics }: World, { rarity = 'common' }: NamedRow): number =>
  mechanics.offers.rarity[RARITIES.indexOf(rarity)];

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
  const weight = placesTaken(build.weaponLevel) < 3 ? weights.earlyWeapon : weights.newWeapon;
  return weight * scarcity(world, world.catalogue.weapons.rows[row]);
}

/** A card with room for all that the pick is worth comes up more often. */
function gearChances(world: World, slot: number): Chance[] {
  const passives = world.catalogue.passives.rows.map((_, passive) => Suit.passive + passive);
  const cards = [...eligibleWeapons(world, slot), ...passives.filter((card) => roomFor(world, slot, card) > 0)];
  const { ranks } = world.hands[slot];
  return cards.map((card) => [card, weightOf(world, slot, card) * Math.min(ranks, roomFor(world, slot, card))]);
}

/** The perks of one family that a pilot could take, sharing `weight` by their rarity. */
function perkChances(world: World, slot: number, family: number, weight: number): Chance[] {
  const { rows, behaviours } = world.families[family];
  const open = rows
    .map((row, at): Chance => [Suit.perk + family * 256 + at, scarcity(world, row)])
    .filter(([card]) => weight > 0 && roomFor(world, slot, card) > 0)
    .filter(([card]) => behaviours[rowOf(card)].suits?.(world.field, slot) ?? true);
  const total = open.reduce((sum, [, share]) => sum + share, 0);
  return open.map(([card, share]) => [card, (weight * share) / total]);
}

/** What a pilot could be dealt: the perks that they are owed while there are any, and else everything. */
function chancesFor(world: World, slot: number): Chance[] {
  const families = world.rules.carriedBuilds ? [] : world.families;
  const owed = families.flatMap(({ racks }, at) => (racks[slot].owed > 0 ? perkChances(world, slot, at, 1) : []));
  if (owed.length > 0) return owed;
  const { ranks } = world.hands[slot];
  const perks = families.flatMap(({ kind }, at) =>
    perkChances(world, slot, at, kind.weight(world.field, slot) * ranks),
  );
  return [...gearChances(world, slot), ...perks];
}

/** Draws a card that this pilot can take and that is not among `others`, or −1 when there is none. */
export function drawCard(world: World, slot: number, others: readonly number[]): number {
  const fresh = chancesFor(world, slot).filter(([card]) => !others.includes(card));
  if (fresh.length === 0) return SUPPLIES.map((_, at) => Suit.supply + at).find((card) => !others.includes(card)) ?? -1;
  let left = world.cardChance.next() * fresh.reduce((sum, [, weight]) => sum + weight, 0);
  return (fresh.find(([, weight]) => (left -= weight) < 0) ?? fresh[0])[0];
}
