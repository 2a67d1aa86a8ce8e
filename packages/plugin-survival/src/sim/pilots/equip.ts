import { BUILD_SLOTS } from '../../contract/index.ts';
import type { Gear } from '../state.ts';
import type { World } from '../world.ts';
import { outfitOf, placesTaken, refit, topLevel } from './outfit.ts';

function placeIn(rows: readonly number[], levels: readonly number[], row: number): number {
  return rows.findIndex((held, place) => held === row && levels[place] > 0);
}

function levelIn(rows: readonly number[], levels: readonly number[], row: number): number {
  const place = placeIn(rows, levels, row);
  // An open offer asks every tick, and engines look up an index of −1 slowly, as a name.
  return place < 0 ? 0 : levels[place];
}

/** The level at which a pilot has this weapon, or 0. */
export function weaponLevel(build: Gear, weapon: number): number {
  return levelIn(build.weapon, build.weaponLevel, weapon);
}

/** The level at which a pilot has this passive, or 0. */
export function passiveLevel(build: Gear, passive: number): number {
  return levelIn(build.passive, build.passiveLevel, passive);
}

/** The weapon that this one evolved from, or itself. */
export function rootOf({ catalogue }: World, weapon: number): number {
  return catalogue.recipeOf[weapon]?.weapon ?? weapon;
}

/** Where a weapon would go: over itself or its kin, over the gun if it is aimed, or in a free place. −1 for nowhere. */
export function placeFor(world: World, slot: number, weapon: number): number {
  const build = world.builds[slot];
  if (world.catalogue.weapons.rows[weapon].aimed) return 0;
  const taken = placesTaken(build.weaponLevel);
  const root = rootOf(world, weapon);
  const kin = build.weapon.findIndex((held, place) => place < taken && rootOf(world, held) === root);
  return kin >= 0 ? kin : taken < BUILD_SLOTS ? taken : -1;
}

/** Changes a build, and gives the pilot at once any health that the change adds. */
export function alterBuild(world: World, slot: number, change: (build: Gear) => void): void {
  const ship = world.ships[slot];
  const before = outfitOf(world, slot).maxHp;
  change(world.builds[slot]);
  refit(world, slot);
  const { maxHp } = outfitOf(world, slot);
  if (ship.hp > 0) ship.hp = Math.min(maxHp, ship.hp + Math.max(0, maxHp - before));
}

/** Gives a pilot a weapon, or more levels of it. There must be a place for it. */
export function raiseWeapon(world: World, slot: number, weapon: number, levels: number): void {
  const place = placeFor(world, slot, weapon);
  alterBuild(world, slot, (build) => {
    build.weaponLevel[place] = Math.min(
      topLevel(world.catalogue.weapons.rows[weapon]),
      weaponLevel(build, weapon) + levels,
    );
    build.weapon[place] = weapon;
    build.weaponWait[place] = 0;
  });
}

/** Whether a pilot has this passive, or a place for it. */
export function hasRoomForPassive(build: Gear, passive: number): boolean {
  return passiveLevel(build, passive) > 0 || placesTaken(build.passiveLevel) < BUILD_SLOTS;
}

/** Gives a pilot a passive, or more levels of it. There must be room for it. */
export function raisePassive(world: World, slot: number, passive: number, levels: number): void {
  alterBuild(world, slot, (build) => {
    const held = placeIn(build.passive, build.passiveLevel, passive);
    const place = held >= 0 ? held : placesTaken(build.passiveLevel);
    build.passive[place] = passive;
    build.passiveLevel[place] = Math.min(
      world.catalogue.passives.rows[passive].maxLevel,
      build.passiveLevel[place] + levels,
    );
  });
}

/** Keeps the pilot's share of health, so that changing hull never heals. */
export function changeHull(world: World, slot: number, hull: number): void {
  const ship = world.ships[slot];
  const share = Math.min(1, ship.hp / outfitOf(world, slot).maxHp);
  ship.hull = hull;
  refit(world, slot);
  ship.hp = share * outfitOf(world, slot).maxHp;
}

/** Keeps the gun's level and never adds a round, so that changing gun is no reload. */
export function changeGun(world: World, slot: number, gun: number): void {
  const ship = world.ships[slot];
  alterBuild(world, slot, (build) => {
    build.weapon[0] = gun;
    build.weaponLevel[0] = Math.min(build.weaponLevel[0], topLevel(world.catalogue.weapons.rows[gun]));
  });
  ship.ammo = Math.min(ship.ammo, outfitOf(world, slot).weapons[0].magazine);
}
