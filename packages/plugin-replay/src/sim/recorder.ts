import {
  ByteWriter,
  copyInput,
  MAX_NAME_LENGTH,
  NEUTRAL_INPUT,
  ticksIn,
  type Frame,
  type Outcome,
  type Run,
  type SentCommand,
} from '@fourship/core/sim';
import { fingerprintOf, isFingerprinted, sliceKeysOf, type Fingerprint } from './fingerprint.ts';
import { writeBlock } from './format/block.ts';
import { ChunkKind, joinBytes, packChunk } from './format/chunk.ts';
import type { Ending, Header } from './format/sections.ts';
import { SIGNATURE } from './format/signature.ts';
import { MAX_CHUNKS, MAX_TICKS } from './limits.ts';
import { namesAtStart } from './names.ts';
import type { Position } from './replay.ts';

/** How much of a run goes into one chunk, and so the most that a crash can lose. */
export const BLOCK_SECONDS = 4;

/** Writes one run as a file, piece by piece. The pieces so far are always a file that plays. */
export interface Recorder {
  /** Where the last recorded frame left the run. */
  readonly position: Position;
  /** How the run stood then. */
  readonly outcome: Outcome;
  /** It has ended, or has reached the limits of a file and ended itself. */
  readonly ended: boolean;
  /** Takes the frame that the run has just stepped. If the run has jumped to another tick, the recording ends. */
  frame(frame: Frame): void;
  /** Writes the frames that are waiting for their block to fill. */
  flush(): void;
  end(): void;
}

/** Starts recording a run from where it is. `write` gets the first piece before this returns. */
export function createRecorder(
  run: Run,
  write: (piece: Uint8Array) => void,
  names: readonly (string | null)[] = namesAtStart(run.setup),
  wasSlowed: () => boolean = () => false,
): Recorder {
  const start = { tick: run.tick, time: run.time };
  let flown = presentBits(run);
  let frames: Frame[] = [];
  const fingerprints = new Map<number, Fingerprint>();
  let blocks = 0;

  const recorder = {
    position: { ...start },
    outcome: run.outcome,
    ended: false,
    frame(frame: Frame): void {
      if (run.tick !== recorder.position.tick + 1) recorder.end();
      if (recorder.ended) return;
      Object.assign(recorder.position, { tick: run.tick, time: run.time });
      recorder.outcome = run.outcome;
      flown |= presentBits(run);
      frames.push(copyFrame(frame));
      if (isFingerprinted(run.tick)) fingerprints.set(run.tick, fingerprintOf(run));
      if (frames.length >= ticksIn(BLOCK_SECONDS)) recorder.flush();
      // The header, the snapshot, the last block and the ending are chunks too.
      if (run.tick - start.tick >= MAX_TICKS || blocks + 4 >= MAX_CHUNKS) recorder.end();
    },
    flush(): void {
      if (frames.length === 0) return;
      const body = writeBlock({ end: recorder.position, flown, fingerprints, frames });
      const chunk = packChunk(ChunkKind.frames, body, frames.length);
      frames = [];
      fingerprints.clear();
      blocks++;
      write(chunk);
    },
    end(): void {
      if (recorder.ended) return;
      recorder.flush();
      recorder.ended = true;
      const { position, outcome } = recorder;
      const fingerprint = run.tick === position.tick ? fingerprintOf(run) : undefined;
      write(
        jsonChunk(ChunkKind.ending, {
          tick: position.tick,
          outcome,
          fingerprint,
          ...(wasSlowed() && { slowed: true }),
        }),
      );
    },
  };

  const shortNames = names.map((name) => name?.slice(0, MAX_NAME_LENGTH) ?? null);
  write(
    joinBytes([
      // One stretch needs no more than version 1, which every release reads.
      Uint8Array.of(...SIGNATURE, 1),
      jsonChunk(ChunkKind.header, { setup: run.setup, start, slices: sliceKeysOf(run), flown, names: shortNames }),
      ...(run.tick > 0 ? [packChunk(ChunkKind.snapshot, run.snapshot())] : []),
    ]),
  );
  return recorder;
}

function jsonChunk(kind: number, value: Header | Ending): Uint8Array {
  return packChunk(kind, new ByteWriter().json(value).finish());
}

function presentBits({ pilots }: Run): number {
  return pilots.present.reduce((bits, { slot }) => bits | (1 << slot), 0);
}

/** Drivers and autopilots may reuse their objects for the next tick. */
export function copyFrame({ inputs, commands }: Frame): Frame {
  return {
    inputs: Array.from(inputs, (input) => input && copyInput(input, { ...NEUTRAL_INPUT })),
    commands: commands.length > 0 ? (JSON.parse(JSON.stringify(commands)) as SentCommand[]) : [],
  };
}
