import { formatHash } from '../sim/hash.ts';
import type { SimPlugin } from '../sim/plugin.ts';
import { findViolations } from '../sim/reports.ts';
import type { Run } from '../sim/run/context.ts';
import { createRun } from '../sim/run/create-run.ts';
import { startTrial, type Trial } from '../sim/trials.ts';
import { findTunableProblems, tunablesOf } from '../sim/tunables.ts';
import { withSystemsMoved } from './move-systems.ts';

/** The run that a conformance check flies. It should be one in which the plugin has work to do. */
export interface ConformanceOptions extends Omit<Trial, 'id' | 'label'> {
  readonly seed?: number;
  /**
   * The id of the plugin under test. It must then take part in the run, and fly alike wherever its systems fall among
   * those of other plugins that it declares no `before` or `after` for.
   */
  readonly plugin?: string;
}

const CHECKPOINTS = 6;

/**
 * Checks that these plugins give the same hashes twice, and after a snapshot is restored both into a new run and into
 * a used one; and that their tunables are sound. Returns what is wrong: nothing, for a pass.
 */
export function checkConformance(plugins: readonly SimPlugin[], options: ConformanceOptions): string[] {
  const { seed = 1, ticks, plugin } = options;
  const { run, nextFrame } = startTrial(plugins, { ...options, id: 'conformance', label: 'Conformance' }, seed);
  const stride = Math.ceil(ticks / CHECKPOINTS);
  const snapshots = new Map<number, Uint8Array>();
  const hashes: Hashes[] = [];
  const frames = Array.from({ length: ticks }, (_, tick) => {
    if (tick % stride === 0) snapshots.set(tick, run.snapshot());
    const frame = nextFrame();
    run.step(frame);
    hashes.push(run.sliceHashes());
    return frame;
  });

  function replay(what: string, copy: Run, until: number): string[] {
    while (copy.tick < Math.min(until, ticks)) {
      copy.step(frames[copy.tick]);
      const difference = firstDifference(hashes[copy.tick - 1], copy.sliceHashes());
      if (difference) return [`${what} differs at tick ${copy.tick} in ${difference}.`];
    }
    return [];
  }

  function findOrderFaults(id: string): string[] {
    if (run.revision(id) === 0) return [`The plugin "${id}" takes no part in this run, so nothing of it was checked.`];
    return (['early', 'late'] as const).flatMap((way) => {
      const moved = createRun(withSystemsMoved(plugins, run.systems, id, way), run.setup);
      return replay(`A run with the systems of "${id}" as ${way} as their "before" and "after" allow`, moved, ticks);
    });
  }

  const problems = [
    ...findTunableFaults(plugins),
    ...findViolations(run),
    ...replay('A second run', createRun(plugins, run.setup), ticks),
    ...(plugin === undefined ? [] : findOrderFaults(plugin)),
  ];
  for (const [tick, snapshot] of [...snapshots].reverse()) {
    problems.push(
      ...replay(`A new run restored to tick ${tick}`, createRun(plugins, run.setup, snapshot), tick + stride),
    );
    run.restore(snapshot);
    problems.push(...replay(`A run taken back to tick ${tick}`, run, tick + stride));
  }
  return problems;
}

type Hashes = ReturnType<Run['sliceHashes']>;

function firstDifference(expected: Hashes, actual: Hashes): string | undefined {
  const index = expected.findIndex(({ hash }, at) => hash !== actual[at].hash);
  if (index < 0) return undefined;
  return `"${expected[index].key}" (${formatHash(actual[index].hash)}, not ${formatHash(expected[index].hash)})`;
}

function findTunableFaults(plugins: readonly SimPlugin[]): string[] {
  return tunablesOf(plugins).flatMap((declared) => {
    const { key, label, description, group, min, max } = declared;
    return [
      ...findTunableProblems([declared], { [key]: declared.default }).map(({ message }) => message),
      ...(min < max ? [] : [`${key} leaves no room between its bounds.`]),
      ...([label, description, group].includes('') ? [`${key} needs a label, a description and a group.`] : []),
    ];
  });
}
