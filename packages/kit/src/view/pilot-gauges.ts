import { defineSlot, type Run, type Slot } from '@fourship/core/sim';

/** What a pilot glances at, on a device that has a screen of its own. */
export interface PilotGauges {
  readonly health?: { readonly now: number; readonly most: number };
  /** How far each action has recharged, from 0 to 1, by its id. One that is left out is always ready. */
  readonly ready?: Readonly<Record<string, number>>;
}

/** Asked some ten times a second about each pilot who holds such a device. The answers are merged. */
export const pilotGauges: Slot<(run: Run, slot: number) => PilotGauges | undefined> = defineSlot('view.pilot-gauges');
