import { terminal } from '@fourship/core/server';
import {
  autopilotFrames,
  build,
  clockTime,
  createRun,
  createSetup,
  formatHash,
  ticksIn,
  type Host,
  type TunableValues,
} from '@fourship/core/sim';
import { blame, connect, type RemoteFlags } from '@fourship/kit/server';
import { readFigures } from '@fourship/kit/sim';
import { open } from 'node:fs/promises';
import * as z from 'zod/mini';
import { boardPath } from '../../shared/board-path.ts';
import { boardDocument } from '../../shared/documents.ts';
import { MAX_MINUTES } from '../../shared/limits.ts';
import { loadReplayFiles } from '../replay-files.ts';

/** The flags of `boards fly`. */
export interface FlyFlags extends RemoteFlags {
  readonly pilots: number;
  readonly set?: TunableValues;
}

/** `fourship boards fly`. */
export async function fly(host: Host, name: string, path: string, flags: FlyFlags): Promise<void> {
  const { sim } = host.get(build);
  const files = await loadReplayFiles(host);
  const answer = await connect(flags)(`api/${boardPath(name)}`, z.unknown());
  const { board, setup, values } = boardDocument.read(answer, "The server's board");
  const crew = Array.from({ length: flags.pilots }, (_, slot) => ({ slot, bot: true }));
  const changed = flags.set && createSetup(sim, { ...setup, tunables: { ...values, ...flags.set } });
  const run = createRun(sim, { ...(changed ?? setup), crew });

  // Opened once the run exists, so that a bad flag erases nothing, and before it is flown, so that a bad path wastes no time.
  const cannotWrite = blame(`Cannot write ${path}`);
  const file = await open(path, 'w').catch(cannotWrite);
  try {
    const pieces: Uint8Array[] = [];
    const recorder = files.record(run, (piece) => pieces.push(piece));
    const nextFrame = autopilotFrames(run);
    while (run.outcome === 'running' && run.time < ticksIn(MAX_MINUTES * 60)) {
      const frame = nextFrame();
      run.step(frame);
      recorder.frame(frame);
    }
    recorder.end();
    await file.writeFile(Buffer.concat(pieces)).catch(cannotWrite);
  } finally {
    await file.close();
  }

  const [hash, { score }, { outcome, tick: ticks, time }] = [formatHash(run.hash()), readFigures(run), run];
  const ending = outcome === 'running' ? 'stopped, unfinished,' : outcome;
  const text = `${board.id}: ${ending} at ${clockTime(time)} with ${score} points, hash ${hash}. Recorded as ${path}.`;
  host.get(terminal).result(flags.json, { board: board.id, hash, score, outcome, ticks, pilots: flags.pilots }, text);
}
