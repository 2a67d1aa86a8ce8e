import { build, createRun, isFourshipError, type Host, type JsonObject, type Run } from '@fourship/core/sim';
import { refusal, t } from '@fourship/kit/sim';
import { checksum } from '../../sim/format/chunk.ts';
import { readRecorded } from '../../sim/format/read-recorded.ts';
import type { Replay } from '../../sim/replay.ts';
import { createVerifier } from '../../sim/verifier.ts';
import { libraryOf } from '../library/library-of.ts';
import { isRowOf } from '../library/stored-run.ts';
import { alreadyOver, savesOf } from './saves.ts';

/** A run as near as can be to where it was left. */
export interface Recovered {
  readonly run: Run;
  readonly notes: JsonObject;
}

/** Hears how far a slow recovery has got, from 0 to 1, and stops it by returning false. */
export type Progress = (share: number) => boolean;

/** How long flying a replay may keep the page busy at a time, in milliseconds. */
const SLICE_MS = 25;

async function restore(host: Host, runId: string): Promise<Recovered> {
  const { setup, snapshot, checksum: sum, notes } = await savesOf(host).stateOf(runId);
  if (checksum(snapshot) !== sum) throw refusal('damaged', 'The saved run is damaged: it fails its checksum.');
  return { run: createRun(host.get(build).sim, setup, snapshot), notes };
}

/** Flies a replay to its end, in slices. Undefined if it was stopped, or does not do what was recorded. */
async function flyToEnd(host: Host, replay: Replay, progress: Progress): Promise<Run | undefined> {
  const verifier = createVerifier(host.get(build).sim, replay);
  const { start, end } = replay;
  let deadline = performance.now() + SLICE_MS;
  while (verifier.step() && !verifier.mismatch) {
    if (performance.now() < deadline) continue;
    if (!progress((verifier.run.tick - start.tick) / (end.tick - start.tick))) return undefined;
    await new Promise((resolve) => setTimeout(resolve));
    deadline = performance.now() + SLICE_MS;
  }
  return verifier.mismatch ? undefined : verifier.run;
}

/** The replay can be ahead of the snapshot, if the page died between their writes or there was room for only one. */
async function catchUp(
  host: Host,
  runId: string,
  saved: Run | undefined,
  progress: Progress,
): Promise<Run | undefined> {
  const library = libraryOf(host);
  const row = (await library.list()).runs.find((one) => isRowOf(one, runId));
  if (row?.outcome === 'won' || row?.outcome === 'lost') throw alreadyOver();
  if (!row || (saved && row.endTime <= saved.time)) return undefined;
  try {
    const replay = readRecorded(await library.load(row.id), t('This replay'));
    if (!saved || saved.tick < replay.start.tick) return await flyToEnd(host, replay, progress);
    if (replay.end.tick <= saved.tick) return undefined;
    const start = { tick: saved.tick, time: saved.time };
    return await flyToEnd(host, { ...replay, start, snapshot: saved.snapshot() }, progress);
  } catch (error) {
    if (isFourshipError(error)) return undefined;
    throw error;
  }
}

/** A waiting run from its snapshot, or from its replay if that is damaged. Throws one sentence if neither will do. */
export async function recoverRun(host: Host, runId: string, progress: Progress): Promise<Recovered> {
  const [saved] = await Promise.allSettled([restore(host, runId)]);
  const restored = saved.status === 'fulfilled' ? saved.value : undefined;
  // Going on from the replay would write over what a newer release saved.
  const isNewer = saved.status === 'rejected' && isFourshipError(saved.reason) && saved.reason.code === 'newer-version';
  const run = isNewer ? undefined : await catchUp(host, runId, restored?.run, progress);
  if (run && run.outcome !== 'running') throw alreadyOver();
  if (run) return { run, notes: restored?.notes ?? {} };
  if (saved.status === 'fulfilled') return saved.value;
  // Nothing else is kept under its key, so data of another kind is damage.
  const isForeign = isFourshipError(saved.reason) && saved.reason.code === 'other-format';
  throw isForeign ? refusal('damaged', 'The saved run is damaged: it cannot be read.') : saved.reason;
}
