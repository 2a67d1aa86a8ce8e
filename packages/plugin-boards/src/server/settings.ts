import { wholeNumber } from '@fourship/core/server';

/** The limits that a host can set. */
export interface Settings {
  /** How many entries may wait to be checked, across every process. */
  readonly queueLength: number;
  /** What the rows may take in all, with their replays. */
  readonly maxBytes: number;
}

/** Reads them from the environment. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const read = (name: string, fallback: number, max: number): number =>
    env[name]?.trim() ? wholeNumber(name, 1, max)(env[name]) : fallback;
  return {
    queueLength: read('FOURSHIP_BOARDS_QUEUE', 64, 1000),
    maxBytes: read('FOURSHIP_BOARDS_MB', 2048, 10_000_000) * 1024 * 1024,
  };
}
