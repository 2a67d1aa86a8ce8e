import { formatHash } from '@fourship/core/sim';
import plugins from 'virtual:fourship/sim';
import { readReplay } from '../sim/read-replay.ts';
import { createVerifier } from '../sim/verifier.ts';

/** The whole program of an engine under test: reads a replay, plays it and reports as JSON. */
export function verify(bytes: ArrayLike<number>): string {
  const verifier = createVerifier(plugins, readReplay(plugins, Uint8Array.from(bytes), 'The replay'));
  while (verifier.step());
  const { run, mismatch } = verifier;
  return JSON.stringify({ ticks: run.tick, hash: formatHash(run.hash()), mismatch: mismatch?.message ?? null });
}
