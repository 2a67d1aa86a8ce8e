import { defineNumbers, definePerPilot, defineStream, type Random, type Slice } from '@fourship/core/sim';
import { BUILD_SLOTS, PILOT_STATS } from '../contract/index.ts';
import { emptyRowSet, type RowSet } from './row-set.ts';

const zeros = (length: number): number[] => new Array<number>(length).fill(0);

/** The lines of a damage tally that follow the six weapons'. */
export const Tally = { drones: BUILD_SLOTS, reactions: BUILD_SLOTS + 1, other: BUILD_SLOTS + 2 } as const;

/** What a pilot has gathered. Places fill from the first, and a level of 0 marks an empty one. */
export interface Gear {
  weapon: number[];
  weaponLevel: number[];
  /** Ticks until each weapon may fire. */
  weaponWait: number[];
  passive: number[];
  passiveLevel: number[];
  /** From the loadout, in the order of `PILOT_STATS`. */
  bonus: number[];
  /** How many of each supply card they have taken. */
  supplies: number[];
  /** A hash of all that decides their stats. `refit` keeps it true. */
  signature: number;
  /** Locked or banished. */
  barredWeapons: RowSet;
  barredPassives: RowSet;
  lockedHulls: RowSet;
  /** Damage done, by weapon and then by `Tally`. */
  damage: number[];
}

export const builds: Slice<readonly Gear[]> = definePerPilot<Gear>('survival.builds', {
  weapon: zeros(BUILD_SLOTS),
  weaponLevel: zeros(BUILD_SLOTS),
  weaponWait: zeros(BUILD_SLOTS),
  passive: zeros(BUILD_SLOTS),
  passiveLevel: zeros(BUILD_SLOTS),
  bonus: zeros(PILOT_STATS.length),
  supplies: zeros(2),
  signature: 0,
  barredWeapons: emptyRowSet(),
  barredPassives: emptyRowSet(),
  lockedHulls: emptyRowSet(),
  damage: zeros(Tally.other + 1),
});

/** The cards that a pilot is owed, and their open offer. */
export interface Hand {
  /** Cards to offer now, the open offer's among them. */
  due: number;
  /** Cards that wait for the crew's next batch. */
  banked: number;
  /** The due cards came in a batch, which gives each pilot one pick. */
  batched: boolean;
  /** How many cards the open offer stands for; 0 when there is none. */
  ranks: number;
  /** Card codes, or −1 for an empty place. */
  cards: number[];
  serial: number;
  deadline: number;
  rerollsUsed: number;
  banishesUsed: number;
}

export const hands: Slice<readonly Hand[]> = definePerPilot<Hand>('survival.hands', {
  due: 0,
  banked: 0,
  batched: false,
  ranks: 0,
  cards: [-1, -1, -1],
  serial: 0,
  deadline: 0,
  rerollsUsed: 0,
  banishesUsed: 0,
});

/** The run's own counters. */
export interface Progress {
  lastId: number;
  peakEnemies: number;
  /** Enemies that the waves have earned and not yet sent. */
  spawnCredit: number;
  lastDropTime: number;
  lastBatchTime: number;
  /** For how long nobody has been flying. */
  deserted: number;
}

export const progress: Slice<Progress> = defineNumbers<Progress>('survival.progress', {
  lastId: 0,
  peakEnemies: 0,
  spawnCredit: 0,
  lastDropTime: 0,
  lastBatchTime: 0,
  deserted: 0,
});

// Apart, so that on a shared seed one pilot's cards do not depend on how the fight went.
export const waveChance: Slice<Random> = defineStream('survival.wave-chance');
export const cardChance: Slice<Random> = defineStream('survival.card-chance');
export const fightChance: Slice<Random> = defineStream('survival.fight-chance');
