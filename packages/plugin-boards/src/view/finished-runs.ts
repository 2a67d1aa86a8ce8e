import type { Host, Run } from '@fourship/core/sim';
import { clock, storage } from '@fourship/core/view';
import { readFigures, refusal, t } from '@fourship/kit/sim';
import { roomKey, wasSlowed } from '@fourship/kit/view';
import { replayService } from '@fourship/plugin-replay/contract';
import { MAX_FILE_BYTES, ROOM_RUN_KEPT_MS } from '../shared/limits.ts';
import { pinOf } from '../shared/pin.ts';
import { finishedDocument, type Finished } from './documents.ts';
import { FINISHED_PREFIX } from './keys.ts';
import { readKept } from './read-kept.ts';

/** Past this many, the oldest goes. */
export const MAX_FINISHED = 10;

/** Why a board's run cannot be entered, where the page knows. */
export function whyNotEnter(host: Host, run: Run): string | undefined {
  if (wasSlowed(host, run)) return t('A run at a slower game speed stays off the boards.');
  return run.setup.crew.some(({ bot }) => bot) ? t('A run with bots stays off the boards.') : undefined;
}

/** All that entering a run needs. A room's server has its own recording. */
export async function describeFinished(host: Host, run: Run): Promise<Finished> {
  const pin = pinOf(run.setup);
  const kept = pin?.roomRun ?? (await host.get(replayService)?.recordingOf(run))?.file;
  if (!pin || !kept) throw refusal('not-recorded', 'This run has no replay, so it cannot be proved.');
  return {
    board: pin.board,
    pilots: run.setup.crew.length,
    score: readFigures(run).score,
    run: kept,
    roomKey: host.get(roomKey)(run),
    endedAt: host.get(clock).now(),
  };
}

/** By key: the runs that this browser has finished and may yet enter. */
export async function listFinished(host: Host): Promise<Map<string, Finished>> {
  const lapsed = ({ run, endedAt }: Finished): boolean =>
    typeof run === 'string' && host.get(clock).now() > endedAt + ROOM_RUN_KEPT_MS;
  return new Map([...(await readKept(host, FINISHED_PREFIX, finishedDocument))].filter(([, run]) => !lapsed(run)));
}

/** Keeps a run for entering later, if it is the best that waits for its board and crew. A room's is kept apart, as it lapses. */
export async function keepFinished(host: Host, run: Run): Promise<void> {
  if (whyNotEnter(host, run) !== undefined) return;
  const finished = await describeFinished(host, run);
  const place = typeof finished.run === 'string' ? 'room' : 'couch';
  const key = `${FINISHED_PREFIX}${finished.board}/${finished.pilots}/${place}`;
  const best = (await listFinished(host)).get(key);
  if (finished.run.length > MAX_FILE_BYTES || (best && best.score >= finished.score)) return;
  await host.get(storage).write(key, finishedDocument.write(finished));
  const all = [...(await readKept(host, FINISHED_PREFIX, finishedDocument))];
  all.sort(([, a], [, b]) => b.endedAt - a.endedAt);
  for (const [old] of all.slice(MAX_FINISHED)) await host.get(storage).remove(old);
}

/** Whether two records are of one run. */
export function isSameRun(one: Pick<Finished, 'board' | 'score'>, other: typeof one): boolean {
  return one.board === other.board && one.score === other.score;
}

/** Stops offering a run. */
export async function forgetFinished(host: Host, run: Pick<Finished, 'board' | 'score'>): Promise<void> {
  for (const [key, kept] of await listFinished(host)) if (isSameRun(kept, run)) await host.get(storage).remove(key);
}
