import { clockTime, formatHash, type Host } from '@fourship/core/sim';
import { listGaps } from '../sim/replay.ts';
import { loadReplay, type ReplayFlags } from './files.ts';
import { printResult } from './output.ts';

/** `fourship replay info`. It plays nothing, so it also describes a replay whose plugins this build lacks. */
export function info(host: Host, path: string, flags: ReplayFlags): void {
  const replay = loadReplay(host, path, flags);
  const { form, setup, start, end, pilots, names, outcome, cutShort, fingerprintAt } = replay;
  const last = fingerprintAt(end.tick);
  const result = {
    form,
    ticks: end.tick,
    firstTick: start.tick,
    pilots,
    hash: last ? formatHash(last.hash) : null,
    outcome: outcome ?? null,
    seed: setup.seed,
    mode: setup.scenario,
    plugins: setup.plugins,
    cutShort,
    gaps: listGaps(replay),
  };
  const named = names.filter((name) => name !== null);
  const revisions = Object.entries(setup.plugins).map(([id, revision]) => `${id} ${revision}`);
  const facts = {
    Form: `${form === 'classic' ? 'classic' : 'Fourship'} replay${cutShort ? ', cut short' : ''}`,
    Mode: `${setup.scenario}, seed ${setup.seed}`,
    Pilots: `${pilots}${named.length > 0 ? ` (${named.join(', ')})` : ''}`,
    Length: `${clockTime(end.time - start.time)} of play, ticks ${start.tick} to ${end.tick}`,
    Gaps: result.gaps.map(({ from, to }) => `ticks ${from} to ${to}`).join(', ') || 'none',
    Outcome: outcome ?? 'not recorded',
    Hash: result.hash ?? 'not recorded',
    Revisions: revisions.join(', '),
  };
  const lines = Object.entries(facts).map(([label, value]) => `${label.padEnd(11)}${value}`);
  printResult(host, flags.json, result, lines);
}
