import { defineSlot, type Slot, type TickContext } from '@fourship/core/sim';

/** Something that is chosen for a run, or by each pilot in it. The console compares the choices by runs and wins. */
export interface PickKind {
  /** Its key in reports, such as `weapon`. */
  readonly id: string;
  /** Its heading in the console. */
  readonly label: string;
  readonly of: 'run' | 'pilot';
  /** The ids of what has been picked by now. It must change nothing. `slot` is 0 for a pick of the run. */
  readonly read: (context: TickContext, slot: number) => readonly string[];
}

/** What a game lets its players pick. Filled by `./sim` entries. */
export const pickKinds: Slot<PickKind> = defineSlot('kit.pick-kinds');

/** Each may name the part of a run that is under way, such as a boss, by an id. The first to answer is used. */
export const stages: Slot<(context: TickContext) => string | undefined> = defineSlot('kit.stages');
