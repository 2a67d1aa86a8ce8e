import { findScenario, type Run, type SimPlugin } from '@fourship/core/sim';
import { figures, pickKinds, shownIn, stages } from '@fourship/kit/sim';
import type { ReportedOutcome, RunReport } from '../../shared/run-report.ts';
import { describePilots } from './compat.ts';

function outcomeOf(sim: readonly SimPlugin[], { outcome, setup }: Run): ReportedOutcome {
  if (outcome === 'running') return 'quit';
  const { wonLabel } = findScenario(sim, setup.scenario).item;
  return outcome === 'won' && wonLabel !== undefined ? 'finished' : outcome;
}

/** The report of a run as it stands. Beside a person, what a bot picked or scored is left out. */
export function describeRun(sim: readonly SimPlugin[], run: Run, byHand: boolean): RunReport {
  const { present } = run.pilots;
  const people = present.filter(({ bot }) => !bot);
  const crew = (people.length > 0 ? people : present).map(({ slot }) => slot);
  const slotsFor = (of: 'run' | 'pilot'): number[] => (of === 'run' ? [0] : crew);
  const picks = run
    .all(pickKinds)
    .map(({ id, of, read }) => [id, [...new Set(slotsFor(of).flatMap((slot) => read(run, slot)))]] as const);
  // The last value of a gauge, such as health, says nothing of the run.
  const totals = shownIn('console', run.all(figures))
    .filter(({ gauge }) => !gauge)
    .map(({ id, of, read }) => {
      const slots = slotsFor(of);
      return [id, slots.reduce((sum, slot) => sum + read(run, slot), 0) / slots.length] as const;
    });
  return {
    mode: run.setup.scenario,
    pilots: describePilots(run),
    ticks: run.time,
    outcome: outcomeOf(sim, run),
    revision: run.setup.origin?.revision ?? 0,
    sides: run.setup.origin?.sides,
    bots: !byHand,
    picks: Object.fromEntries(picks),
    figures: Object.fromEntries(totals),
    stage: run.all(stages).reduce<string | undefined>((found, ask) => found ?? ask(run), undefined),
  };
}
