import { terminal } from '@fourship/core/server';
import { build, formatHash, type Host } from '@fourship/core/sim';
import { listGaps } from '../sim/replay.ts';
import { createVerifier } from '../sim/verifier.ts';
import { loadReplay, type ReplayFlags } from './files.ts';
import { printResult, startProgress, withProgress } from './output.ts';

/** `fourship replay verify`. It stops at the first mismatch. */
export function verify(host: Host, path: string, flags: ReplayFlags): void {
  const replay = loadReplay(host, path, flags);
  const verifier = createVerifier(host.get(build).sim, replay);
  const { run } = verifier;
  withProgress(startProgress(host, 'Verifying', replay), (update) => {
    while (!verifier.mismatch && verifier.step()) update(run.time);
  });

  const { mismatch = null } = verifier;
  const { pilots, cutShort, form } = replay;
  const ok = !mismatch && !cutShort;
  const hash = formatHash(run.hash());
  const played = `${run.tick} ticks, ${pilots} pilot${pilots === 1 ? '' : 's'}, hash ${hash}`;
  let line = form === 'classic' ? `Played ${played}. A classic file has no hash to check.` : `Verified: ${played}.`;
  if (cutShort) line = `Failed: the file is cut short. What is whole plays to ${played}.`;
  if (mismatch) line = `Failed. ${mismatch.message}`;
  const gaps = listGaps(replay);
  printResult(host, flags.json, { ok, ticks: run.tick, pilots, hash, outcome: run.outcome, cutShort, mismatch, gaps }, [
    line,
    ...gaps.map(({ from, to }) => `It goes from tick ${from} to a snapshot of tick ${to}, which nothing proves.`),
  ]);
  if (!ok) host.get(terminal).failCheck();
}
