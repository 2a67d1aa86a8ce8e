import { startTrial, type SimPlugin, type Trial, type Tunable, type TunableValues } from '@fourship/core/sim';
import { wholeRunTrial } from '../../shared/whole-run-trial.ts';

/** A later seed is flown only while nothing has changed. */
const SEEDS = [1, 2, 3];
const TICKS_BETWEEN_HASHES = 10;

/** Makes a test of whether moving a tunable to either bound changes the state of its trial's run. */
export function createProber(sim: readonly SimPlugin[]): (tunable: Tunable) => boolean {
  const baselines = new Map<string, (index: number) => number | undefined>();

  /** Flown only as far as it is asked for, and shared by the tunables of one trial. */
  function baselineOf(trial: Trial, seed: number): (index: number) => number | undefined {
    const name = `${seed} ${trial.id}`;
    const baseline = baselines.get(name) ?? remember(hashesOf(sim, trial, seed, {}));
    baselines.set(name, baseline);
    return baseline;
  }

  function differs(trial: Trial, seed: number, values: TunableValues): boolean {
    const baseline = baselineOf(trial, seed);
    let index = 0;
    for (const hash of hashesOf(sim, trial, seed, values)) if (hash !== baseline(index++)) return true;
    return false;
  }

  return (tunable) => {
    const trial = tunable.trial ?? wholeRunTrial(sim);
    if (!trial) return false;
    const moves = [tunable.min, tunable.max].filter((value) => value !== tunable.default);
    return SEEDS.some((seed) => moves.some((value) => differs(trial, seed, { [tunable.key]: value })));
  };
}

function* hashesOf(sim: readonly SimPlugin[], trial: Trial, seed: number, values: TunableValues): Generator<number> {
  const { run, nextFrame } = startTrial(sim, trial, seed, values);
  while (run.tick < trial.ticks && run.outcome === 'running') {
    if (run.tick % TICKS_BETWEEN_HASHES === 0) yield run.hash();
    run.step(nextFrame());
  }
  yield run.hash();
}

function remember(hashes: Generator<number>): (index: number) => number | undefined {
  const known: (number | undefined)[] = [];
  return (index) => {
    while (known.length <= index) known.push(hashes.next().value as number | undefined);
    return known[index];
  };
}
