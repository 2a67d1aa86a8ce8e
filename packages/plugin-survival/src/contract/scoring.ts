import { defineSlot, type Slot, type TickContext } from '@fourship/core/sim';

/** Multipliers on a run's score, for a plugin that makes runs harder. Each reads only the setup and the state. */
export const scoreFactors: Slot<(context: TickContext) => number> = defineSlot('survival.score-factors');
