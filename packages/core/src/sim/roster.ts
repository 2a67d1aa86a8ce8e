import * as z from 'zod/mini';
import { MAX_PILOTS } from './frames/frame.ts';
import type { JsonObject, Schema } from './schema.ts';
import { definePerPilot } from './state/numbers.ts';
import type { Slice } from './state/slice.ts';

/** The longest name that a pilot may have, in UTF-16 units. */
export const MAX_NAME_LENGTH = 64;

/** Who a pilot is and what they bring, in a setup or a join command. */
export interface CrewMember {
  /** The roster slot to take: 0 is P1. The lowest free one, when left out. */
  readonly slot?: number;
  readonly name?: string;
  /** Pilots with the same number share a screen. 0 when left out. */
  readonly screen?: number;
  readonly bot?: boolean;
  /** Read by the game's plugin; core does not look inside. */
  readonly loadout?: JsonObject;
}

/** A roster slot's number. */
export const slotSchema: Schema<number> = z.int().check(z.gte(0), z.lt(MAX_PILOTS));

/** Checks a `CrewMember`. */
export const crewMemberSchema: Schema<CrewMember> = z.object({
  slot: z.optional(slotSchema),
  name: z.optional(z.string().check(z.maxLength(MAX_NAME_LENGTH))),
  screen: z.optional(z.uint32()),
  bot: z.optional(z.boolean()),
  loadout: z.optional(z.record(z.string(), z.unknown())),
});

/** One place on the roster. */
export interface Pilot {
  /** 0 for P1, to 3 for P4. */
  slot: number;
  present: boolean;
  x: number;
  y: number;
  /** Where the pilot was when this tick began. */
  prevX: number;
  prevY: number;
  down: boolean;
  /** Out of play and out of harm, while their player is away. */
  parked: boolean;
  bot: boolean;
  screen: number;
  /** Higher for those who joined later. */
  joinOrder: number;
}

/** The pilots of a run. */
export interface Roster {
  /** All four places by slot, taken or not. */
  readonly slots: readonly Pilot[];
  /** The pilots in the run, in join order. */
  readonly present: readonly Pilot[];
  /** Those who are neither down nor parked, in join order. */
  live(): Pilot[];
  /** The live pilots, in one group for each screen. */
  liveByScreen(): Pilot[][];
}

/** Whether a pilot is in play: present, and neither down nor parked. */
export function isLive({ present, down, parked }: Readonly<Pilot>): boolean {
  return present && !down && !parked;
}

/** The roster's state. */
export const rosterSlice: Slice<readonly Pilot[]> = definePerPilot<Pilot>('core.roster', {
  slot: 0,
  present: false,
  x: 0,
  y: 0,
  prevX: 0,
  prevY: 0,
  down: false,
  parked: false,
  bot: false,
  screen: 0,
  joinOrder: 0,
});

/** A view of the roster's state. Call `refresh` whenever who is present may have changed. */
export function createRoster(slots: readonly Pilot[]): Roster & { refresh(): void } {
  const roster = {
    slots,
    present: [] as Pilot[],
    refresh(): void {
      slots.forEach((pilot, slot) => (pilot.slot = slot));
      roster.present = slots.filter(({ present }) => present).sort((a, b) => a.joinOrder - b.joinOrder);
    },
    live: (): Pilot[] => roster.present.filter(isLive),
    liveByScreen(): Pilot[][] {
      const groups: Pilot[][] = [];
      for (const pilot of roster.present) {
        if (!isLive(pilot)) continue;
        const group = groups.find((others) => others[0].screen === pilot.screen);
        if (group) group.push(pilot);
        else groups.push([pilot]);
      }
      return groups;
    },
  };
  roster.refresh();
  return roster;
}
