import { readLimit } from '@fourship/kit/server';

/** The limits that a host can set. */
export interface Settings {
  /** How many entries may wait to be checked, across every process. */
  readonly queueLength: number;
  /** What the rows may take in all, with their replays. */
  readonly maxBytes: number;
}

/** Reads them from the environment. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  return {
    queueLength: readLimit(env, 'FOURSHIP_BOARDS_QUEUE', 64, 1000),
    maxBytes: readLimit(env, 'FOURSHIP_BOARDS_MB', 2048, 10_000_000) * 1024 * 1024,
  };
}
