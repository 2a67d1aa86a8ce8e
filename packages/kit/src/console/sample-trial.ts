import type { TrialRequest, TrialResult, TrialSample } from '@fourship/core/console';
import { messageOf, spotViolations, startTrial, tunablesOf, type Run, type SimPlugin } from '@fourship/core/sim';
import { releasedFields } from '../sim/compat.ts';
import { readFigures } from '../sim/figures.ts';

/** Flies one trial. A function cannot be posted to a worker, so a declared trial is found again by its id. */
export function sampleTrial(sim: readonly SimPlugin[], request: TrialRequest): TrialResult {
  const { seed, tunables, ticksBetweenSamples } = request;
  const trial = tunablesOf(sim).find((declared) => declared.trial?.id === request.trial.id)?.trial ?? request.trial;
  const samples: TrialSample[] = [];
  try {
    const { run, nextFrame } = startTrial(sim, trial, seed, tunables);
    for (; ; run.step(nextFrame())) {
      const isLast = run.tick >= trial.ticks || run.outcome !== 'running';
      const broken = spotViolations(run, isLast);
      if (broken.length > 0) return { samples, failures: broken.map((message) => `tick ${run.tick}: ${message}`) };
      if (isLast || run.tick % ticksBetweenSamples === 0) samples.push(sample(run));
      if (isLast) return { samples, failures: [] };
    }
  } catch (error) {
    return { samples, failures: [`the run threw: ${messageOf(error)}`] };
  }
}

function sample(run: Run): TrialSample {
  const summary = releasedFields(run);
  return {
    ...summary,
    tick: run.tick,
    outcome: run.outcome,
    live: run.pilots.live().map(({ slot }) => slot),
    figures: readFigures(run),
    pilotFigures: summary.pilots.map(({ slot }) => readFigures(run, slot)),
  };
}
