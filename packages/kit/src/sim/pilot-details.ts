import { defineSlot, type Slot, type TickContext } from '@fourship/core/sim';

/** A row of a `Breakdown`. */
export interface BreakdownRow {
  readonly label: string;
  /** Shown faintly after the label. */
  readonly note?: string;
  readonly value: number;
}

/** What a total is made of. Its rows are shown as bars, the largest first. */
export interface Breakdown {
  /** Of the labels' column, and of the values'. */
  readonly headings: readonly [string, string];
  readonly rows: readonly BreakdownRow[];
}

/** What a pilot's card shows below their figures, already in the player's language. */
export interface PilotDetails {
  readonly breakdown?: Breakdown;
  readonly lines?: readonly { readonly label: string; readonly value: string }[];
}

/** Filled by `./sim` entries. The pause menu and the results ask about each pilot. */
export const pilotDetails: Slot<(context: TickContext, slot: number) => PilotDetails> = defineSlot('kit.pilot-details');
