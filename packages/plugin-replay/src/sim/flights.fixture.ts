import {
  autopilotFrames,
  createRun,
  createSetup,
  type Frame,
  type Run,
  type SetupRequest,
  type SimPlugin,
} from '@fourship/core/sim';
import { DRIFT } from './drift.fixture.ts';
import { ChunkKind, joinBytes, packChunk } from './format/chunk.ts';
import { scanChunks } from './format/scan-chunks.ts';
import { readReplay } from './read-replay.ts';
import { createRecorder } from './recorder.ts';
import { createVerifier } from './verifier.ts';

interface RecordingPlan extends Partial<SetupRequest> {
  plugins?: readonly SimPlugin[];
  ticks?: number;
  /** Frames that are stepped before the recording starts. */
  skip?: number;
  /** Commands to add, by the tick that takes them. */
  commands?: Record<number, Frame['commands']>;
  frames?: (run: Run) => () => Frame;
}

/** Flies bots and records them. */
export function record({
  plugins = DRIFT,
  ticks = 700,
  skip = 0,
  commands = {},
  frames = autopilotFrames,
  ...request
}: RecordingPlan = {}) {
  const run = createRun(plugins, createSetup(plugins, { seed: 7, scenario: 'mission', ...request }));
  const nextFrame = frames(run);
  function step() {
    const flown = nextFrame();
    const frame = { ...flown, commands: [...flown.commands, ...(commands[run.tick + 1] ?? [])] };
    run.step(frame);
    return frame;
  }
  while (run.tick < skip) step();
  const pieces: Uint8Array[] = [];
  const recorder = createRecorder(run, (piece) => pieces.push(piece));
  while (run.tick < ticks && run.outcome === 'running') recorder.frame(step());
  recorder.end();
  return { run, pieces, file: joinBytes(pieces) };
}

/** A recording that starts late, with another snapshot. */
export function withSnapshot(file: Uint8Array, snapshot: Uint8Array) {
  const chunks = scanChunks(file, '').chunks.map(({ bytes }) => bytes);
  return joinBytes([file.subarray(0, 9), ...chunks.with(1, packChunk(ChunkKind.snapshot, snapshot))]);
}

/** Reads a file and plays it to its end. */
export function play(file: Uint8Array | string, plugins: readonly SimPlugin[] = DRIFT) {
  const replay = readReplay(plugins, typeof file === 'string' ? Buffer.from(file) : file, 'The file');
  const verifier = createVerifier(plugins, replay);
  while (verifier.step());
  return { replay, run: verifier.run, mismatch: verifier.mismatch, hash: verifier.run.hash() };
}
