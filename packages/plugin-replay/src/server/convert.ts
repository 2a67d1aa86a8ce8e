import { build, FourshipError, type Frame, type Host } from '@fourship/core/sim';
import { writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { createClassicWriter } from '../sim/classic/write-classic.ts';
import { joinBytes } from '../sim/format/chunk.ts';
import { replayDocument } from '../sim/format/replay-document.ts';
import { EXTENSION } from '../sim/format/signature.ts';
import { createRecorder } from '../sim/recorder.ts';
import type { Replay } from '../sim/replay.ts';
import { createVerifier, type Verifier } from '../sim/verifier.ts';
import { checkNotSame, loadReplay, withFile, type ReplayFlags } from './files.ts';
import { printResult, startProgress, withProgress } from './output.ts';

interface Converted {
  readonly content: Uint8Array | string;
  readonly ticks: number;
  readonly losses: readonly string[];
}

/** Plays the replay through, showing each frame to `take`. */
type Play = (take: (frame: Frame) => void) => void;

/** `fourship replay convert`. It writes the other form, except that a `.json` is always classic. */
export function convert(host: Host, from: string, to: string, flags: ReplayFlags): void {
  const replay = loadReplay(host, from, flags);
  checkNotSame(from, to);
  const extension = extname(to).toLowerCase();
  if (replay.form === 'fourship' && extension === EXTENSION) {
    throw new FourshipError(`${from} is a Fourship replay already: to get a classic file, name the output .json.`);
  }
  const form = replay.form === 'classic' && extension !== '.json' ? 'fourship' : 'classic';

  // Both ways need the run: it makes the hashes, and it says which ticks were spent in menus.
  const verifier = createVerifier(host.get(build).sim, replay);
  const play: Play = (take) => {
    withProgress(startProgress(host, 'Converting', replay), (update) => {
      for (let frame = verifier.step(); frame; frame = verifier.step()) {
        take(frame);
        update(verifier.run.time);
      }
    });
  };
  const { content, ticks, losses } = (form === 'classic' ? toClassic : toRecorded)(verifier, play, replay);
  const unplayed = replay.end.time - verifier.run.time;
  const lost = [...losses, ...(unplayed > 0 ? [`the last ${unplayed} ticks, as the run ends before them`] : [])];
  replayDocument.checkSize(content.length, `The ${form} form of ${from}`);
  withFile('write', to, () => writeFileSync(to, content));

  printResult(host, flags.json, { form, ticks, losses: lost }, [
    `Wrote ${to}: ${ticks} ticks as a ${form === 'classic' ? 'classic' : 'Fourship'} replay.`,
    ...(lost.length > 0 ? ['It loses:', ...lost.map((loss) => `  - ${loss}`)] : []),
  ]);
}

function toClassic({ run }: Verifier, play: Play, replay: Replay): Converted {
  const writer = createClassicWriter(replay, run);
  play((frame) => writer.frame(frame));
  const { text, rows, losses } = writer.finish();
  return { content: text, ticks: rows, losses };
}

function toRecorded({ run }: Verifier, play: Play): Converted {
  const pieces: Uint8Array[] = [];
  const recorder = createRecorder(run, (piece) => pieces.push(piece));
  play((frame) => recorder.frame(frame));
  recorder.end();
  const { tick } = recorder.position;
  return { content: joinBytes(pieces), ticks: tick, losses: tick < run.tick ? ['all that follows 6 hours'] : [] };
}
