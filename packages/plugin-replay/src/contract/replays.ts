import { defineService, type Run, type Service, type Setup } from '@fourship/core/sim';

/** A run as it stood at one moment. */
export interface Bookmark {
  /** Game time, in ticks. */
  readonly time: number;
  readonly snapshot: Uint8Array;
}

/** A replay, and a moment in it. */
export interface Clip {
  readonly file: Uint8Array;
  readonly setup: Setup;
  /** Who flew at that moment, by roster slot. */
  readonly names: readonly (string | undefined)[];
  readonly moment: Bookmark;
}

/** How a replay is opened. */
export interface WatchOptions {
  /** What to call it in a refusal: `t('This replay')`. */
  readonly what: string;
  /** The game time to open at, in ticks. It opens paused there. */
  readonly time?: number;
  /** The run at that time, which spares flying all that came before. It is checked once the viewer has done so. */
  readonly snapshot?: Uint8Array;
  /** Called when the player closes the viewer, and is back on the title. */
  readonly afterwards?: () => void;
  /** Called once, however the viewer is left. */
  readonly onClose?: () => void;
}

/** What is said before the crew take over a run. */
export interface Handover {
  readonly heading: string;
  readonly note?: string;
  /** The ship for whoever pressed last. */
  readonly slot?: number;
}

/** The recorder and the viewer, for other plugins. */
export interface Replays {
  /** Opens the viewer. A file that cannot be played throws one sentence, before the player is asked to leave anything. */
  watch(file: Uint8Array, options: WatchOptions): Promise<void>;
  /** The replay of a run that this page has played, at ten seconds before its end. Practice has none. */
  recordingOf(run: Run): Promise<Clip | undefined>;
  /** Gives a run to the crew after a countdown. It is recorded from there, and pays nothing. */
  handOver(run: Run, handover: Handover): Promise<void>;
}

/** Null in a build without replays. */
export const replayService: Service<Replays | null> = defineService<Replays | null>('replay.replays', null);

/** On the server: refuses, in one sentence, a file that is not laid out as a replay. It unpacks and flies nothing. */
export type CheckReplayFile = (file: Uint8Array, what: string) => void;

/** Null in a build without replays. */
export const checkReplayFile: Service<CheckReplayFile | null> = defineService<CheckReplayFile | null>(
  'replay.check-file',
  null,
);
