import { join } from 'node:path';
import { readRecord } from '../bin/build-record.mjs';
import { buildIfStale } from '../build-checkout.ts';
import { ROOT } from '../paths.ts';

/** Brings `dist/` up to date for `npx fourship`, keeping the plugins that it was last built with. */
export default async function ensureBuilt(): Promise<void> {
  await buildIfStale(readRecord(join(ROOT, 'dist')).options);
}
