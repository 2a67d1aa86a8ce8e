import type { Shortcut } from '../../sim/playback/shortcut.ts';

/** What the indexer's thread is sent. */
export interface IndexJob {
  readonly file: Uint8Array;
  readonly shortcut: Shortcut | undefined;
}

/** Makes what says when this many milliseconds have passed. */
export function after(milliseconds: number): () => boolean {
  const deadline = performance.now() + milliseconds;
  return () => performance.now() >= deadline;
}
