import type { SimPlugin } from '@fourship/core/sim';
import { composeSlot, figuresOf, pickKinds, shownIn } from '@fourship/kit/sim';
import type { Labelled } from '../../shared/run-summary.ts';

/** What a build's plugins call the things in a report. A summary has only these, whatever reports hold. */
export interface Vocabulary {
  readonly modes: readonly Labelled[];
  readonly picks: readonly Labelled[];
  readonly figures: readonly Labelled[];
  /** The modes whose end is no victory. */
  readonly winless: ReadonlySet<string>;
}

const labelled = ({ id, label }: Labelled): Labelled => ({ id, label });

/** Reads the declarations, with no run. */
export function vocabularyOf(sim: readonly SimPlugin[]): Vocabulary {
  const scenarios = sim.flatMap(({ scenarios = [] }) => scenarios);
  return {
    modes: scenarios.map(labelled),
    picks: composeSlot(sim, pickKinds).all(pickKinds).map(labelled),
    figures: shownIn('console', figuresOf(sim)).map(labelled),
    winless: new Set(scenarios.filter(({ wonLabel }) => wonLabel !== undefined).map(({ id }) => id)),
  };
}
