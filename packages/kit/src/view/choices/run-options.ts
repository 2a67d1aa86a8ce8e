import { defineSlot, type Host, type Slot } from '@fourship/core/sim';
import type { Choice } from './choice.ts';

/** Something that the crew chooses before a run. The launcher gets it as the query parameter `id`. */
export interface RunOption {
  readonly id: string;
  readonly label: string;
  /** Lower comes first. `whyLocked` is told what has been chosen above. */
  readonly order: number;
  /** The ids of the launchers that take it. */
  readonly launchers: readonly string[];
  /** Large `cards`, a `ladder` of numbers on which each is harder than the last, or by default a row of buttons. */
  readonly look?: 'cards' | 'ladder';
  /** Where the last choice's value is kept. */
  readonly storageKey: string;
  /** The first choice's value, when left out. */
  readonly initial?: Choice['value'];
  /** With fewer than two, the option is not shown. */
  readonly choices: (host: Host) => readonly Choice[];
}

/** What the screen before a run offers the crew. */
export const runOptions: Slot<RunOption> = defineSlot('view.run-options');
