import {
  autopilotFrames,
  createRandom,
  createRun,
  NEUTRAL_INPUT,
  ticksIn,
  toAxis,
  type Setup,
} from '@fourship/core/sim';
import { OWNER_HEADER } from '@fourship/kit/sim';
import { randomBytes } from 'node:crypto';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Progress, Row } from '../../packages/plugin-boards/src/shared/answers.ts';
import { boardDocument } from '../../packages/plugin-boards/src/shared/documents.ts';
import { createRecorder } from '../../packages/plugin-replay/src/sim/recorder.ts';
import { sim } from '../rooms/harness.ts';
import { keepDoing, read, tryTo, type Load, type Soak } from './load.ts';
import { findLost } from './verdicts.ts';

/** However long the soak, there are at most about this many. */
const ENTRIES = 100;
const SHORTEST_REST_SECONDS = 3;

/** A bot that wanders and never fires, so that each run is another, and is soon lost. */
async function record(setup: Setup, number: number): Promise<Buffer> {
  const run = createRun(sim, { ...setup, crew: [{ slot: 0, bot: true }] });
  const pieces: Uint8Array[] = [];
  const recorder = createRecorder(run, (piece) => pieces.push(piece));
  const [nextFrame, random] = [autopilotFrames(run), createRandom(number, 'wandering')];
  let input = NEUTRAL_INPUT;
  while (run.outcome === 'running') {
    if (run.tick % ticksIn(0.5) === 0) {
      input = { ...NEUTRAL_INPUT, moveX: toAxis(random.between(-0.5, 0.5)), moveY: toAxis(random.between(-0.5, 0.5)) };
      // The rooms' players are in this process too.
      await nextTurn();
    }
    const frame = { inputs: [input], commands: run.held ? nextFrame().commands : [] };
    run.step(frame);
    recorder.frame(frame);
  }
  recorder.end();
  return Buffer.concat(pieces);
}

/** Players who enter runs on the daily board, and wait for the verdict. Each is its own owner. */
export async function startEntries(soak: Soak): Promise<Load> {
  const { board, setup } = boardDocument.read(await read(soak, '/api/boards/daily'), 'The board');
  const accepted: { readonly owner: string; readonly mark: string }[] = [];
  let tries = 0;

  async function verdictOn(ticket: string): Promise<Exclude<Progress, { state: 'waiting' }>> {
    for (;;) {
      await sleep(500);
      const progress = await tryTo<Progress>(soak, `GET /api/board-tickets/${ticket}`);
      if (progress && progress.state !== 'waiting') return progress;
    }
  }

  const working = keepDoing(soak, Math.max(SHORTEST_REST_SECONDS, soak.seconds / ENTRIES), async () => {
    const [name, owner] = [`Pilot ${++tries}`, randomBytes(16).toString('hex')];
    const route = `POST /api/boards/${board.id}/entries?${new URLSearchParams({ name }).toString()}`;
    const taken = await tryTo<{ ticket: string }>(soak, route, await record(setup, tries), { [OWNER_HEADER]: owner });
    if (!taken) return;
    const verdict = await verdictOn(taken.ticket);
    if (verdict.state === 'accepted') accepted.push({ owner, mark: `${name} with ${verdict.score}` });
    else soak.fail(`The entry of ${name} was refused: ${verdict.reason}`);
  });

  return {
    progress: () => ({ 'board entries': accepted.length }),
    async finish() {
      await working;
      const rows: Row[] = [];
      for (const { owner } of accepted)
        rows.push(...(await read<Row[]>(soak, '/api/board-rows', { [OWNER_HEADER]: owner })));
      const taken = accepted.map(({ mark }) => mark);
      const stored = rows.map(({ name, score }) => `${name ?? ''} with ${score}`);
      for (const fault of findLost('board entry', taken, stored)) soak.fail(fault);
      return { boardEntries: accepted.length };
    },
    close: () => undefined,
  };
}
