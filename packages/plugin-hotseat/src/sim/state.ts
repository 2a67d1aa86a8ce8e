import { defineEvent, defineNumbers, defineStream, defineTable, type TickContext } from '@fourship/core/sim';
import { MAX_AMBUSHES, MAX_LANDMARKS, MAX_SITES, SECTOR_LIMITS } from './briefing.ts';
import { CELL } from './chart.ts';

/** The id of hotseat's scenario. */
export const SORTIE = 'sortie';

/** How a sortie stands. */
export const sortieState = defineNumbers('hotseat.sortie', {
  /** The game time at which it ends. */
  deadline: 0,
  /** The rounds that follow this one. */
  roundsLeft: 0,
  /** What this round multiplies a cache by. */
  multiplier: 1,
  cargo: 0,
  /** Banked in this sortie, before contested caches are settled. */
  banked: 0,
  /** Ticks until a pilot who is down flies again. */
  repairTicks: 0,
  /** Ticks for which the button that hides the ambush has been held. */
  holdTicks: 0,
  /** The game time at which the ambush was hidden, or −1. */
  hiddenAt: -1,
  hiddenX: 0,
  hiddenY: 0,
  /** Patrol ships that are due, with the fraction. */
  patrolsDue: 0,
});

/** One row for each of the sector's sites. */
export const caches = defineTable('hotseat.caches', MAX_SITES, { stock: 'u16', known: 'u16' });

/** One row for each of the sector's wrecks. */
export const wrecks = defineTable('hotseat.wrecks', MAX_LANDMARKS, { woken: 'u8' });

/** One row for each cell of the sector. */
export const chart = defineTable('hotseat.chart', (SECTOR_LIMITS.max / CELL) * (SECTOR_LIMITS.max / CELL), {
  explored: 'u8',
});

/** One row for each of the briefing's ambushes. */
export const ambushes = defineTable('hotseat.ambushes', MAX_AMBUSHES, { spotted: 'u8', sprung: 'u8' });

/** Where the pilot was, every `ROUTE_STEP` ticks. */
export const route = defineTable('hotseat.route', 1024, { x: 'i16', y: 'i16' });

/** What can happen to a pilot's cargo. */
export const DEEDS = ['take', 'bank', 'down', 'ambushed'] as const;

/** One of `DEEDS`. */
export type Deed = (typeof DEEDS)[number];

/** Every deed of the sortie, in order. The subject is a site for `take`, and an ambush for `ambushed`. */
export const ledger = defineTable('hotseat.ledger', 2048, { deed: 'u8', time: 'u16', subject: 'u16' });

/** Where patrols come from, and what they are. */
export const chance = defineStream('hotseat.chance');

/** Cargo changed hands. `deed` is an index of `DEEDS`. */
export const cargoMoved = defineEvent('hotseat.cargo-moved', { deed: 0, subject: 0, amount: 0, x: 0, y: 0 });

/** The pilot hid their ambush, or saw a ghost hide one. */
export const ambushMarked = defineEvent('hotseat.ambush-marked', { owner: 0, x: 0, y: 0 });

/** Enters a deed in the ledger and announces it. */
export function recordDeed(
  { state, events, time, pilots }: TickContext,
  deed: Deed,
  subject: number,
  amount: number,
): void {
  const entries = state(ledger);
  const row = entries.add();
  entries.deed[row] = DEEDS.indexOf(deed);
  entries.time[row] = time;
  entries.subject[row] = subject;
  const { x, y } = pilots.present[0];
  Object.assign(events(cargoMoved).add(), { deed: DEEDS.indexOf(deed), subject, amount, x, y });
}
