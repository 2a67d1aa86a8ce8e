import type { Pilot, Sight, TickContext } from '@fourship/core/sim';
import type { Arena, Errand } from '@fourship/kit/sim';

/** One run's terrain. All of it follows from the setup, the run's time and declared state. */
export interface Ground {
  readonly arena: Arena;
  readonly sight?: Sight;
  /** Moves the live pilots. It is predicted, so it changes nothing else. */
  carry?(pilot: Pilot): void;
  /** Does the rest of the terrain's work, once a tick, before shots fly. */
  act?(context: TickContext): void;
  /** Where a bot must go to be safe from the terrain, if it is not. */
  refuge?(pilot: Readonly<Pilot>): Errand | undefined;
}
