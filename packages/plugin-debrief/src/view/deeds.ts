import { isLive, MAX_PILOTS, type Pilot, type Run } from '@fourship/core/sim';
import type { Note } from '@fourship/kit/view';
import {
  decoyDropped,
  enemyKinds,
  field,
  gemsTaken,
  harmed,
  killed,
  reacted,
  revived,
  warped,
} from '@fourship/plugin-survival/contract';
import * as z from 'zod/mini';
import { eventsIn } from './events-in.ts';

/** Times are in ticks: `flown` is while live, `daring` while nearly down, and `unhurt` the longest spell without harm. */
const COUNTS = [
  'flown',
  'daring',
  'unhurt',
  'kills',
  'elites',
  'bosses',
  'revives',
  'gems',
  'reactions',
  'warps',
  'decoys',
] as const;

/** What one pilot has done. */
export interface Deeds {
  /** Tells them from whoever has their slot next. */
  who: number;
  counts: Record<(typeof COUNTS)[number], number>;
  /** Ticks since they were last harmed. */
  spell: number;
  /** Health lost, by `harmed`'s cause. */
  harm: Record<string, number>;
}

/** Under this share of their health, a pilot is living dangerously. */
const LOW_HEALTH = 0.25;

function freshDeeds(who = 0): Deeds {
  const counts = Object.fromEntries(COUNTS.map((name) => [name, 0])) as Deeds['counts'];
  return { who, counts, spell: 0, harm: {} };
}

/** By roster slot. */
export const deedsNote: Note<Deeds[]> = {
  key: 'debrief.deeds',
  schema: z
    .array(
      z.object({
        who: z.number(),
        counts: z.record(z.enum(COUNTS), z.number()),
        spell: z.number(),
        harm: z.record(z.string(), z.number()),
      }),
    )
    .check(z.length(MAX_PILOTS)),
  fresh: () => Array.from({ length: MAX_PILOTS }, () => freshDeeds()),
};

/** A person who takes a bot's place in one frame can get its join order too. */
const identify = ({ present, joinOrder, bot }: Pilot): number => (present ? 2 * joinOrder + Number(bot) : 0);

function tallyTime(deeds: Deeds, run: Run, slot: number): void {
  const { hp, maxHp } = run.get(field).readout(slot);
  deeds.counts.flown++;
  if (hp < LOW_HEALTH * maxHp) deeds.counts.daring++;
  deeds.counts.unhurt = Math.max(deeds.counts.unhurt, ++deeds.spell);
}

/** Adds the tick that has just been stepped. */
export function tallyDeeds(crew: Deeds[], run: Run): void {
  function add(slot: number, name: keyof Deeds['counts'], count = 1): void {
    if (slot in crew) crew[slot].counts[name] += count;
  }
  for (const pilot of run.pilots.slots) {
    if (crew[pilot.slot].who !== identify(pilot)) crew[pilot.slot] = freshDeeds(identify(pilot));
    if (isLive(pilot)) tallyTime(crew[pilot.slot], run, pilot.slot);
  }
  for (const { pilot, cause, damage } of eventsIn(run, harmed)) {
    const deeds = crew[pilot];
    deeds.harm[cause] = damage + (cause in deeds.harm ? deeds.harm[cause] : 0);
    deeds.spell = 0;
  }
  const kinds = run.content(enemyKinds);
  for (const { pilot, kind, elite } of eventsIn(run, killed)) {
    if (kinds[kind].phases !== undefined) add(pilot, 'bosses');
    else if (elite) add(pilot, 'elites');
  }
  for (const { pilot, by } of eventsIn(run, revived)) if (by !== pilot) add(by, 'revives');
  for (const { pilot, value } of eventsIn(run, gemsTaken)) add(pilot, 'gems', value);
  for (const { pilot } of eventsIn(run, reacted)) add(pilot, 'reactions');
  for (const { pilot } of eventsIn(run, warped)) add(pilot, 'warps');
  for (const { pilot } of eventsIn(run, decoyDropped)) add(pilot, 'decoys');
  // From the ship, so that it agrees with the pilot's card even on a screen that came late.
  for (const { slot } of run.pilots.present) crew[slot].counts.kills = run.get(field).ships[slot].kills;
}
