import { withOverrides, type SimPlugin, type Trial, type Tunable, type TunableValues } from '@fourship/core/sim';
import { wholeRunTrial } from '../../shared/whole-run-trial.ts';

/** A trial on offer, and the changed tunables that it exercises. */
export interface TrialChoice {
  readonly trial: Trial;
  readonly exercises: readonly Tunable[];
}

/** The tunables whose values differ between two sets of overrides. */
export function changedTunables(tunables: readonly Tunable[], live: TunableValues, draft: TunableValues): Tunable[] {
  const [before, after] = [live, draft].map((values) => withOverrides(tunables, values));
  return tunables.filter(({ key }) => before[key] !== after[key]);
}

/** The trial of each changed tunable, once, and then a whole run. None if only drawing changed. */
export function chooseTrials(sim: readonly SimPlugin[], changed: readonly Tunable[]): TrialChoice[] {
  const simulated = changed.filter(({ viewOnly }) => !viewOnly);
  if (simulated.length === 0) return [];
  const wholeRun = wholeRunTrial(sim);
  const trials = [...simulated.map(({ trial }) => trial), wholeRun].filter((trial) => trial !== undefined);
  return [...new Map(trials.map((trial) => [trial.id, trial])).values()].map((trial) => ({
    trial,
    exercises: simulated.filter((tunable) => (tunable.trial ?? wholeRun)?.id === trial.id),
  }));
}
