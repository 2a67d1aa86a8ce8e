import { definePerPilot, type Slice } from '@fourship/core/sim';

/** What the traits remember of one pilot. Each has its own fields, so that a change of hull carries nothing over. */
export interface TraitState {
  /** The way that a prow points, and the ticks for which the ship has kept to it. */
  courseX: number;
  courseY: number;
  straightTicks: number;
  stillTicks: number;
  /** The radius of the field that is up, or 0, and the element of a crucible's. They are for drawing. */
  aura: number;
  element: number;
  /** The last hit, and the game time until which a warp undoes it. */
  wound: number;
  undoUntil: number;
}

export const traitStates: Slice<readonly TraitState[]> = definePerPilot<TraitState>('arsenal.traits', {
  courseX: 0,
  courseY: 0,
  straightTicks: 0,
  stillTicks: 0,
  aura: 0,
  element: 0,
  wound: 0,
  undoUntil: 0,
});
