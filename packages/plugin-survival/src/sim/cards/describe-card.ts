import { formatNumber, msg, t } from '@fourship/kit/sim';
import {
  PILOT_STATS,
  type Card,
  type CardChange,
  type PilotStat,
  type PilotStats,
  type WeaponRow,
  type WeaponStats,
} from '../../contract/index.ts';
import type { Recipe } from '../catalogue.ts';
import { SUPPLIES } from '../content/supplies.ts';
import { passiveLevel, rootOf, weaponLevel } from '../pilots/equip.ts';
import { outfitOf, topLevel, weaponStats } from '../pilots/outfit.ts';
import type { World } from '../world.ts';
import { familyOf, roomFor, rowOf, Suit, suitOf } from './deck.ts';
import { worksWith } from './works-with.ts';

type Line = readonly [label: string, show: (value: number) => string];

const plain = (value: number): string => formatNumber(value, { maximumFractionDigits: 2 });
const seconds = (value: number): string => t('{seconds} s', { seconds: plain(value) });
const signed = (value: number): string => formatNumber(value, { maximumFractionDigits: 2, signDisplay: 'always' });
const percent = (value: number): string => formatNumber(value, { style: 'percent', signDisplay: 'always' });

/** How each pilot stat reads on a card and on the pause screen. */
export const PILOT_LINES: Record<PilotStat, Line> = {
  damage: [msg('Damage'), percent],
  haste: [msg('Fire rate'), percent],
  area: [msg('Area'), percent],
  count: [msg('Extra shots'), signed],
  speed: [msg('Speed'), percent],
  health: [msg('Max health'), signed],
  regen: [msg('Repair'), (value) => t('{rate}/s', { rate: plain(value) })],
  magnet: [msg('Gem pull'), percent],
  armour: [msg('Armour'), percent],
  drones: [msg('Extra drones'), signed],
  xp: [msg('XP'), percent],
  reaction: [msg('Reactions'), percent],
  recharge: [msg('Warp and decoy'), percent],
};

const WEAPON_LINES: readonly (readonly [keyof WeaponStats, ...Line])[] = [
  ['damage', msg('Damage'), plain],
  ['count', msg('Count'), plain],
  ['cooldown', msg('Cooldown'), seconds],
  ['area', msg('Area'), plain],
  ['pierce', msg('Pierce'), plain],
  ['magazine', msg('Magazine'), plain],
  ['duration', msg('Duration'), seconds],
  ['range', msg('Range'), plain],
  ['speed', msg('Speed'), plain],
];

const MOST_LINES = 4;
const LINES_WHEN_NEW = 3;

function weaponChanges(before: WeaponStats | undefined, after: WeaponStats): CardChange[] {
  const lines = WEAPON_LINES.filter(([stat]) => after[stat] > 0 && after[stat] !== before?.[stat]);
  return lines.slice(0, before ? MOST_LINES : LINES_WHEN_NEW).map(([stat, label, show]) => ({
    label: t(label),
    ...(before && { before: show(before[stat]) }),
    after: show(after[stat]),
  }));
}

function pilotChanges(now: Readonly<PilotStats>, step: Partial<PilotStats>, ranks: number): CardChange[] {
  return PILOT_STATS.filter((stat) => step[stat]).map((stat) => {
    const [label, show] = PILOT_LINES[stat];
    return { label: t(label), before: show(now[stat]), after: show(now[stat] + (step[stat] ?? 0) * ranks) };
  });
}

function describeWeapon(world: World, slot: number, weapon: number, ranks: number): Card {
  const { weapons, passives, recipes } = world.catalogue;
  const build = world.builds[slot];
  const row = weapons.rows[weapon];
  const fromLevel = weaponLevel(build, weapon);
  const at = (of: WeaponRow, level: number): WeaponStats => weaponStats(world, of, level, outfitOf(world, slot).stats);
  const held = fromLevel > 0 ? weapon : rootOf(world, weapon);
  const before = weaponLevel(build, held) > 0 ? at(weapons.rows[held], weaponLevel(build, held)) : undefined;
  const recipe = recipes.find((candidate) => candidate.weapon === weapon);
  return {
    kind: row.evolves && fromLevel === 0 ? 'evolution' : 'weapon',
    row,
    fromLevel,
    toLevel: fromLevel + ranks,
    maxLevel: topLevel(row),
    changes: weaponChanges(before, at(row, fromLevel + ranks)),
    leadsTo: recipe && {
      evolution: weapons.rows[recipe.evolution],
      partner: passives.rows[recipe.passive],
      owned: passiveLevel(build, recipe.passive) > 0,
    },
  };
}

function describePassive(world: World, slot: number, passive: number, ranks: number): Card {
  const { weapons, passives, recipes } = world.catalogue;
  const build = world.builds[slot];
  const row = passives.rows[passive];
  const fromLevel = passiveLevel(build, passive);
  const isOwned = ({ weapon }: Recipe): boolean => weaponLevel(build, weapon) > 0;
  const open = recipes.filter((recipe) => recipe.passive === passive && weaponLevel(build, recipe.evolution) === 0);
  const recipe = open.find(isOwned) ?? open.at(0);
  return {
    kind: 'passive',
    row,
    fromLevel,
    toLevel: fromLevel + ranks,
    maxLevel: row.maxLevel,
    changes: pilotChanges(outfitOf(world, slot).stats, row.stats, ranks),
    leadsTo: recipe && {
      evolution: weapons.rows[recipe.evolution],
      partner: weapons.rows[recipe.weapon],
      owned: isOwned(recipe),
    },
  };
}

function describeGain(world: World, slot: number, card: number, ranks: number): Card {
  const family = familyOf(world, card);
  if (family) {
    const row = family.rows[rowOf(card)];
    const changes = pilotChanges(outfitOf(world, slot).stats, row.stats ?? {}, 1);
    return { kind: 'perk', family: family.kind.label, row, fromLevel: 0, toLevel: 1, maxLevel: 1, changes };
  }
  if (suitOf(card) === Suit.weapon) return describeWeapon(world, slot, rowOf(card), ranks);
  if (suitOf(card) === Suit.passive) return describePassive(world, slot, rowOf(card), ranks);
  const row = SUPPLIES[rowOf(card)];
  const changes = pilotChanges(outfitOf(world, slot).stats, { [row.id]: world.mechanics.supplies[row.id] }, ranks);
  return { kind: 'supply', row, fromLevel: 0, toLevel: 0, maxLevel: 0, changes };
}

/** A card as this pilot would get it, when the pick stands for up to `offered` cards. */
export function describeCard(world: World, slot: number, card: number, offered: number): Card {
  const gain = describeGain(world, slot, card, Math.min(offered, roomFor(world, slot, card)));
  return { ...gain, worksWith: worksWith(world, slot, gain.row) };
}
