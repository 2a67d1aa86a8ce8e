import { paramKind, type ParamsOf } from '@fourship/kit/sim';
import { ELITE_SIZE } from '../../contract/index.ts';
import { byte, count, extra, points, seconds, share, ticks, times, units, warning } from './param-kinds.ts';

/** A multiplier that something is divided by, or a weight that a draw needs some of. */
const factor = paramKind(0.1, 20);
const shotSpeed = paramKind(50, 2000);
const delay = paramKind(0, 3600);
const xp = paramKind(4, 100);

/** The params of each row of `mechanics`: the numbers that belong to no one hull, weapon or enemy. */
export const MECHANICS = {
  easy: { crowd: times(0.85), health: times(0.75), damage: times(0.6), speed: factor(0.92) },
  normal: { crowd: times(1), health: times(1), damage: times(1), speed: factor(1) },
  hard: { crowd: times(1.2), health: times(1.25), damage: times(1.35), speed: factor(1.1) },
  crews: {
    /**
     * For two, three and four pilots, how many times each per-pilot tunable applies. A second adds most, by being able
     * to revive; further ones share the same ground.
     */
    weight: times([1, 1.7, 2.2]),
    /** A crew's camera zooms out, so its enemies enter this many times as far off. */
    entryDistance: factor(1.15),
    /** Seconds that the downed wait for a pilot who is parked with their ship whole. */
    waitForParked: delay(30),
  },
  ships: { mostArmour: share(0.75), warpTicks: byte(9) },
  drones: {
    orbit: units(46),
    range: units(320),
    shotSpeed: shotSpeed(640),
    shotTicks: ticks(54),
    growth: share(0.08),
    launchTicks: ticks(20),
  },
  /** `blockedShare` is what a shield lets through, and `markTicks` how long an element stays. */
  horde: { chargeDamage: times(2), shotSeconds: seconds(4.5), blockedShare: share(0.25), markTicks: byte(180) },
  elites: { damage: times(1.5), xp: times(12), size: paramKind(1, 3)(ELITE_SIZE) },
  /** A ring appears in view, at a part of the entry distance, but never within its clearance of anybody. */
  formations: { ringDistance: times(0.58), ringClearance: units(220), lineSpacing: units(44), packSpread: units(14) },
  /** Nobody is shelled before `firstSecond`, while they are finding the controls. */
  idlers: {
    firstSecond: delay(40),
    radius: units(60),
    patience: seconds(8),
    interval: seconds(2.5),
    warning: warning(1.2),
    damage: points(22),
  },
  drops: {
    /** The proportions in which ordinary kills leave each kind. */
    repairs: count(3),
    magnets: extra(2),
    bombs: extra(1),
    weapons: extra(1),
    repairShare: share(0.3),
    /** Of the taker's repair, so that nobody minds who took it. */
    teammateShare: share(0.5),
    /** Each ring does the damage, which grows as enemies do, so the middle takes three times as much. */
    bombRings: units([147, 294, 420]),
    bombDamage: points(80),
  },
  levels: {
    xpPerLevel: xp(6),
    mostCatchUp: times(2),
    /** Only in runs of survival's first revision: up to this level, no card waits for a batch. */
    lastUnbatched: byte(4),
    /** When levels 2, 3 and 4 are given to a pilot who lags. */
    dueSeconds: delay([15, 35, 55]),
  },
  offers: {
    /** The most cards that one pick stands for, and how many a late joiner takes at a time. */
    mostRanks: count(5),
    catchUpRanks: count(3),
    /** The weights of cards in a draw. A partner is a passive that would evolve one of the pilot's weapons. */
    heldWeapon: factor(3),
    earlyWeapon: factor(2.5),
    newWeapon: factor(1),
    heldPassive: factor(1.5),
    partner: factor(2),
    newPassive: factor(0.7),
    /** Multiplies the weight of a new weapon or perk, from common to legendary. */
    rarity: factor([1, 0.6, 0.35, 0.2]),
  },
  supplies: { damage: share(0.04), health: points(6) },
  /** What a swarm's pilots start with. */
  swarm: { weapons: extra(4), levels: count(3) },
};

/** A run's mechanics, by row and then by param. */
export type Mechanics = { readonly [Id in keyof typeof MECHANICS]: ParamsOf<(typeof MECHANICS)[Id]> };
