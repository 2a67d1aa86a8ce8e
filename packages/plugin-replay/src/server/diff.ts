import { terminal } from '@fourship/core/server';
import { build, type Host } from '@fourship/core/sim';
import { diffReplays } from '../sim/diff.ts';
import { loadReplay, type ReplayFlags } from './files.ts';
import { printResult, startProgress, withProgress } from './output.ts';

/** `fourship replay diff`. */
export function diff(host: Host, pathA: string, pathB: string, flags: ReplayFlags): void {
  const [a, b] = [pathA, pathB].map((path) => loadReplay(host, path, flags));
  const differences = withProgress(startProgress(host, 'Comparing', a), (update) =>
    diffReplays(host.get(build).sim, a, b, update),
  );
  const same = differences.length === 0;
  const lines = same ? ['They are the same run.'] : differences.map(({ message }) => message);
  printResult(host, flags.json, { same, differences }, lines);
  if (!same) host.get(terminal).failCheck();
}
