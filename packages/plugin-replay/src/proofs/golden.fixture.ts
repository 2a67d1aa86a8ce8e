import { formatHash, type Run } from '@fourship/core/sim';
import { readFileSync } from 'node:fs';
import type { Replay } from '../sim/replay.ts';

export const SAMPLES = new URL('../../samples/', import.meta.url);

export const goldenFile = (name: string) => new URL(`golden-${name}.fsreplay`, SAMPLES);

/** What each golden replay was found to hold when it was recorded, by name. */
export const LEDGER = new URL('golden.json', SAMPLES);

export const readLedger = (): Record<string, object> => JSON.parse(readFileSync(LEDGER, 'utf8'));

/** A replay's line in the ledger, once `run` has played it. */
export function factsOf({ setup, snapshot, start, end, pilots, names, outcome }: Replay, run: Run) {
  const { seed, scenario, options, crew, plugins, tunables, content, data } = setup;
  const sizes = {
    crew: crew.length,
    tunables: Object.keys(tunables).length,
    contentRows: Object.values(content).flat().length,
    snapshot: snapshot?.length ?? 0,
  };
  const hash = formatHash(run.hash());
  return { seed, scenario, options, plugins, data: Object.keys(data), sizes, start, end, pilots, names, outcome, hash };
}
