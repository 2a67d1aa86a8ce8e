import { clamp, hashText } from '@fourship/core/sim';
import {
  BUILD_SLOTS,
  PILOT_STATS,
  WEAPON_STATS,
  type Armament,
  type PilotStats,
  type WeaponRow,
  type WeaponStats,
} from '../../contract/index.ts';
import { SUPPLIES } from '../content/supplies.ts';
import { heldRows } from '../perks/families.ts';
import { fitPerks } from '../perks/fit-perks.ts';
import type { Outfit } from '../scratch.ts';
import { WeaponTuning } from '../shooting/tuning.ts';
import type { World } from '../world.ts';
import { PilotTuning } from './tuning.ts';

const DIALS = [
  PilotTuning.health,
  WeaponTuning.damage,
  WeaponTuning.fireRate,
  WeaponTuning.area,
  WeaponTuning.shotSpeed,
];

// Bounds on what content can ask for, so that no row, however odd, can stall a tick.
export const LEAST_COOLDOWN = 0.05;
const MOST_COUNT = 32;
const MOST_REACH = 2000;
const MOST_PIERCE = 250;

export function topLevel(row: WeaponRow): number {
  return row.levels.length + 1;
}

function addStats(total: PilotStats, more: Partial<PilotStats>, times: number): void {
  for (const stat of PILOT_STATS) total[stat] += (more[stat] ?? 0) * times;
}

/** What a weapon's row adds up to at a level. */
export function statsAtLevel(row: WeaponRow, level: number): WeaponStats {
  const parts = [row.stats, ...row.levels.slice(0, level - 1)];
  const sums = WEAPON_STATS.map((stat) => [
    stat,
    Math.max(
      0,
      parts.reduce((sum, part) => sum + (part[stat] ?? 0), 0),
    ),
  ]);
  return Object.fromEntries(sums) as WeaponStats;
}

/** A weapon's numbers at a level, in the hands of a pilot with these stats. */
export function weaponStats({ tuned }: World, row: WeaponRow, level: number, stats: Readonly<PilotStats>): WeaponStats {
  const base = statsAtLevel(row, level);
  const rate = Math.max(0.1, 1 + stats.haste) * tuned(WeaponTuning.fireRate);
  return {
    damage: clamp(Math.round(base.damage * (1 + stats.damage) * tuned(WeaponTuning.damage)), 1, 1e8),
    cooldown: Math.max(LEAST_COOLDOWN, base.cooldown / rate),
    count: base.count > 0 ? clamp(Math.floor(base.count + stats.count), 1, MOST_COUNT) : 0,
    area: clamp(Math.round(base.area * (1 + stats.area) * tuned(WeaponTuning.area)), 0, MOST_REACH),
    range: Math.min(MOST_REACH, base.range),
    speed: Math.round(base.speed * tuned(WeaponTuning.shotSpeed)),
    duration: Math.min(60, base.duration),
    pierce: Math.min(MOST_PIERCE, Math.floor(base.pierce)),
    magazine: Math.floor(base.magazine),
  };
}

function arm(world: World, owner: number, tally: number, stats: PilotStats): Armament {
  const weapon = world.builds[owner].weapon[tally];
  const level = world.builds[owner].weaponLevel[tally];
  const row = world.catalogue.weapons.rows[weapon];
  return { owner, tally, weapon, row, level, maxLevel: topLevel(row), ...weaponStats(world, row, level, stats) };
}

/** How many of a build's places are taken. */
export function placesTaken(levels: readonly number[]): number {
  return levels.includes(0) ? levels.indexOf(0) : BUILD_SLOTS;
}

function createOutfit(world: World, slot: number): Outfit {
  const { catalogue } = world;
  const build = world.builds[slot];
  const passives = build.passive
    .slice(0, placesTaken(build.passiveLevel))
    .map((index, place) => ({ row: catalogue.passives.rows[index], level: build.passiveLevel[place] }));
  const stats = Object.fromEntries(PILOT_STATS.map((stat, at) => [stat, build.bonus[at]])) as unknown as PilotStats;
  addStats(stats, catalogue.hulls.rows[world.ships[slot].hull].stats, 1);
  for (const { row, level } of passives) addStats(stats, row.stats, level);
  const perks = fitPerks(world.families, slot);
  for (const { row } of perks) addStats(stats, row.stats ?? {}, 1);
  SUPPLIES.forEach(({ id }, at) => (stats[id] += world.mechanics.supplies[id] * build.supplies[at]));
  return {
    signature: build.signature,
    dials: DIALS.map(world.tuned),
    stats,
    maxHp: Math.max(1, world.tuned(PilotTuning.health) + stats.health),
    weapons: Array.from({ length: placesTaken(build.weaponLevel) }, (_, place) => arm(world, slot, place, stats)),
    passives,
    perks,
  };
}

/** Between `fixPressure` and the end of a tick no tunable can change, so the dials need no checking. */
function isCurrent(world: World, slot: number, { signature, dials }: Outfit): boolean {
  if (signature !== world.builds[slot].signature) return false;
  if (world.pressure.fresh) return true;
  for (let at = 0; at < DIALS.length; at++) if (dials[at] !== world.tuned(DIALS[at])) return false;
  return true;
}

export function outfitOf(world: World, slot: number): Outfit {
  const outfit = world.outfits[slot];
  return outfit && isCurrent(world, slot, outfit) ? outfit : (world.outfits[slot] = createOutfit(world, slot));
}

/** Call after any change to a pilot's hull, weapons, passives, perks or bonuses. */
export function refit(world: World, slot: number): void {
  const build = world.builds[slot];
  const { weapon, weaponLevel, passive, passiveLevel, bonus, supplies } = build;
  const numbers = [world.ships[slot].hull, weapon, weaponLevel, passive, passiveLevel, bonus, supplies];
  for (const { racks } of world.families) numbers.push(racks[slot].count, heldRows(racks[slot]));
  // Odd, so that it is never an empty slot's 0; and small, so that it is never boxed.
  build.signature = (hashText(numbers.join()) >>> 2) | 1;
}
