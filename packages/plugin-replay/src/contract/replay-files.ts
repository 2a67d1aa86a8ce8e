import { defineService, type Frame, type Run, type RunWatch, type Service, type Setup } from '@fourship/core/sim';

/** A replay being flown again, and compared with what was recorded. */
export interface Playback {
  readonly run: Run;
  /** Where the two first part, if they have. */
  readonly mismatch: { readonly time: number } | undefined;
  /** Steps one frame and returns it, or returns undefined when there is no more to play. */
  step(): Frame | undefined;
}

/** What a file says of itself. Nothing in it is proved until it has been flown. */
export interface OpenedReplay {
  readonly setup: Setup;
  /** It has only inputs, and no setup or hashes of its own. */
  readonly classic: boolean;
  readonly cutShort: boolean;
  /** Some of it was flown at a slower game speed. */
  readonly slowed: boolean;
  /** It starts from a snapshot, or skips to one. */
  readonly hasSnapshot: boolean;
  readonly ticks: number;
  /** Flies its frames from its own setup, or from one that should give the same run. */
  play(setup?: Setup): Playback;
}

/** Reads and writes replays with this build's plugins. Both take as long as the run is large. */
export interface ReplayFiles {
  /** What a replay's name ends in, with its dot. */
  readonly extension: string;
  /** Throws one sentence that names `what`, if it is no replay or is damaged. */
  open(file: Uint8Array, what: string): OpenedReplay;
  /** Records a run from where it stands. `write` is given the file piece by piece. */
  record(run: Run, write: (piece: Uint8Array) => void): Required<RunWatch>;
}

/** On the server and in the command. Null in a build without replays. */
export const replayFiles: Service<(() => Promise<ReplayFiles>) | null> = defineService<
  (() => Promise<ReplayFiles>) | null
>('replay.files', null);
