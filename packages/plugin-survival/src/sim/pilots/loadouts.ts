import { parse, type CrewMember } from '@fourship/core/sim';
import { msg, refusal, t, type MessageValues } from '@fourship/kit/sim';
import {
  BONUS_CAPS,
  BUILD_SLOTS,
  loadoutSchema,
  PILOT_STATS,
  type Carried,
  type Loadout,
} from '../../contract/index.ts';
import { SUPPLIES } from '../content/supplies.ts';
import { addRow, hasRow, type RowSet } from '../row-set.ts';
import type { World } from '../world.ts';
import { raisePassive, raiseWeapon, rootOf } from './equip.ts';
import { outfitOf, refit, topLevel } from './outfit.ts';

type Priced = { readonly id: string; readonly price?: number };

const MOST_SUPPLIES = 10_000;

function refuse(reason: string, values?: MessageValues): never {
  throw refusal('bad-loadout', 'The loadout is not allowed: {reason}.', { reason: t(reason, values) });
}

function isLocked({ id, price }: Priced, unlocked: readonly string[] | undefined): boolean {
  return Boolean(price) && unlocked !== undefined && !unlocked.includes(id);
}

function checkLevel({ id, level }: Carried, most: number): void {
  if (level > most) refuse(msg('"{id}" goes up to level {most}, not {level}'), { id, most, level });
}

function supplyOf(id: string): number {
  const at = SUPPLIES.findIndex((supply) => supply.id === id);
  return at < 0 ? refuse(msg('there is no supply "{id}"'), { id }) : at;
}

function checkBuild(world: World, { build, gun, firstWeapon }: Loadout): void {
  if (!build) return;
  const { weapons, passives } = world.catalogue;
  if (!world.rules.carriedBuilds) refuse(msg('this run starts every pilot afresh, with no build'));
  if (firstWeapon !== undefined) refuse(msg('it has both a build and a first weapon'));
  if (gun !== undefined) refuse(msg('it has both a build and a gun'));
  for (const item of build.weapons) checkLevel(item, topLevel(weapons.rows[weapons.indexOf(item.id)]));
  for (const item of build.passives) checkLevel(item, passives.rows[passives.indexOf(item.id)].maxLevel);
  for (const item of build.supplies ?? []) {
    supplyOf(item.id);
    checkLevel(item, MOST_SUPPLIES);
  }
  const indexes = build.weapons.map(({ id }) => weapons.indexOf(id));
  const automatic = indexes.filter((index) => !weapons.rows[index].aimed).map((index) => rootOf(world, index));
  if (automatic.length >= BUILD_SLOTS)
    refuse(msg('there is room for {most} weapons beside the aimed gun'), { most: BUILD_SLOTS - 1 });
  const repeats =
    new Set(automatic).size < automatic.length ||
    indexes.length - automatic.length > 1 ||
    new Set(build.passives.map(({ id }) => id)).size < build.passives.length;
  if (repeats) refuse(msg('it has the same thing twice'));
}

/** A pilot chooses before they know what is switched off, and flies without it. */
function lessWithheld({ catalogue: { hulls, weapons, passives } }: World, loadout: Loadout): Loadout {
  const { hull, gun, firstWeapon, build } = loadout;
  return {
    ...loadout,
    hull: hull !== undefined && hulls.isWithheld(hull) ? undefined : hull,
    gun: gun !== undefined && weapons.isWithheld(gun) ? undefined : gun,
    firstWeapon: firstWeapon !== undefined && weapons.isWithheld(firstWeapon) ? undefined : firstWeapon,
    build: build && {
      ...build,
      weapons: build.weapons.filter(({ id }) => !weapons.isWithheld(id)),
      passives: build.passives.filter(({ id }) => !passives.isWithheld(id)),
    },
  };
}

/** A crew member's loadout, once it is known to be one that this run allows. Unlocks that it lacks are ignored. */
export function readLoadout(world: World, member: CrewMember): Loadout {
  const { hulls, weapons } = world.catalogue;
  const loadout = lessWithheld(world, parse(loadoutSchema, member.loadout ?? {}, 'The loadout'));
  const { hull, gun, firstWeapon, bonuses = {} } = loadout;
  if (hull !== undefined && isLocked(hulls.rows[hulls.indexOf(hull)], loadout.unlockedHulls))
    refuse(msg('"{id}" is locked'), { id: hull });
  if (gun !== undefined) {
    const row = weapons.rows[weapons.indexOf(gun)];
    if (row.evolves || !row.aimed) refuse(msg('"{id}" is not a gun to start with'), { id: gun });
    if (isLocked(row, loadout.unlockedWeapons)) refuse(msg('"{id}" is locked'), { id: gun });
  }
  if (firstWeapon !== undefined) {
    const row = weapons.rows[weapons.indexOf(firstWeapon)];
    if (row.evolves || row.aimed) refuse(msg('"{id}" cannot be a first weapon'), { id: firstWeapon });
    if (isLocked(row, loadout.unlockedWeapons)) refuse(msg('"{id}" is locked'), { id: firstWeapon });
  }
  for (const stat of PILOT_STATS) {
    const bonus = bonuses[stat] ?? 0;
    // A shop adds its steps up in floating point, and may come out a hair over.
    if (bonus < 0 || bonus > BONUS_CAPS[stat] + 1e-9)
      refuse(msg('the {stat} bonus must be from 0 to {most}, not {bonus}'), { stat, most: BONUS_CAPS[stat], bonus });
  }
  checkBuild(world, loadout);
  return loadout;
}

function lock(set: RowSet, rows: readonly Priced[], unlocked: readonly string[] | undefined): void {
  rows.forEach((row, index) => isLocked(row, unlocked) && addRow(set, index));
}

function bar(set: RowSet, rows: readonly Priced[], barred: readonly string[] = []): void {
  rows.forEach(({ id }, index) => barred.includes(id) && addRow(set, index));
}

/** Fits out a pilot who has just joined, at full health and with a full magazine. */
export function applyLoadout(world: World, slot: number, loadout: Loadout): void {
  const { hulls, weapons, passives, gun } = world.catalogue;
  const ship = world.ships[slot];
  const build = world.builds[slot];
  ship.hull = loadout.hull === undefined ? 0 : hulls.indexOf(loadout.hull);
  PILOT_STATS.forEach((stat, at) => (build.bonus[at] = loadout.bonuses?.[stat] ?? 0));
  lock(build.lockedHulls, hulls.rows, loadout.unlockedHulls);
  lock(build.barredWeapons, weapons.rows, loadout.unlockedWeapons);
  bar(build.barredWeapons, weapons.rows, loadout.build?.barredWeapons);
  bar(build.barredPassives, passives.rows, loadout.build?.barredPassives);
  for (const { racks, rows } of world.families) bar(racks[slot].barred, rows, loadout.barredPerks);
  for (const { id, level } of loadout.build?.supplies ?? []) build.supplies[supplyOf(id)] = level;
  refit(world, slot);
  const carried =
    loadout.build?.weapons ?? (loadout.firstWeapon === undefined ? [] : [{ id: loadout.firstWeapon, level: 1 }]);
  const isAimed = ({ id }: Carried): boolean => weapons.rows[weapons.indexOf(id)].aimed === true;
  const aimed = carried.find(isAimed) ?? { id: loadout.gun ?? weapons.rows[gun].id, level: 1 };
  for (const { id, level } of [aimed, ...carried.filter((item) => !isAimed(item))])
    raiseWeapon(world, slot, weapons.indexOf(id), level);
  for (const { id, level } of loadout.build?.passives ?? []) raisePassive(world, slot, passives.indexOf(id), level);
  ship.level = loadout.build?.level ?? 1;
  ship.xp = loadout.build?.xp ?? 0;
  world.hands[slot].due = loadout.build?.cards ?? 0;
  const outfit = outfitOf(world, slot);
  ship.hp = outfit.maxHp;
  ship.ammo = outfit.weapons[0].magazine;
}

export function loadoutOf(world: World, slot: number): Loadout {
  const { hulls, weapons, passives } = world.catalogue;
  const { hull, level, xp } = world.ships[slot];
  const build = world.builds[slot];
  const outfit = outfitOf(world, slot);
  const unlocked = (rows: readonly Priced[], barred: RowSet): string[] =>
    rows.filter(({ price }, index) => price && !hasRow(barred, index)).map(({ id }) => id);
  const idsIn = (rows: readonly Priced[], set: RowSet): string[] =>
    rows.filter((_, index) => hasRow(set, index)).map(({ id }) => id);
  const carried = ({ row, level }: { row: { id: string }; level: number }): Carried => ({ id: row.id, level });
  return {
    hull: hulls.rows[hull].id,
    unlockedHulls: unlocked(hulls.rows, build.lockedHulls),
    unlockedWeapons: unlocked(weapons.rows, build.barredWeapons),
    bonuses: Object.fromEntries(
      PILOT_STATS.flatMap((stat, at) => (build.bonus[at] > 0 ? [[stat, build.bonus[at]]] : [])),
    ),
    build: {
      weapons: outfit.weapons.map(carried),
      passives: outfit.passives.map(carried),
      level,
      xp,
      cards: world.hands[slot].due + world.hands[slot].banked,
      supplies: SUPPLIES.map(({ id }, at) => ({ id, level: build.supplies[at] })).filter(({ level }) => level > 0),
      barredWeapons: idsIn(weapons.rows, build.barredWeapons),
      barredPassives: idsIn(passives.rows, build.barredPassives),
    },
  };
}
