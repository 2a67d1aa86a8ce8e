import { defineSlot, type Pilot, type Point, type Slot, type TickContext } from '@fourship/core/sim';

/** Where a bot would like to be. */
export interface Errand extends Readonly<Point> {
  /** How much it wants to, where 1 is worth taking a hit for. */
  readonly urge: number;
  /** It is there once it is this near. */
  readonly slack: number;
}

/** A reason for bots to fly somewhere. They still dodge on the way, and go round solids. */
export interface AutopilotGoal {
  readonly id: string;
  /** Of the goals that have an errand for a bot, it follows the one with the highest. */
  readonly priority: number;
  /** Asked a few times a second. It only reads the run. */
  readonly errandFor: (context: TickContext, pilot: Readonly<Pilot>) => Errand | undefined;
}

/** What the game's autopilot chooses from. */
export const autopilotGoals: Slot<AutopilotGoal> = defineSlot('autopilot-goals');
