import { buildIfStale, lastBuildOptions } from '../build/build-all.ts';

/** Brings `dist/` up to date for `npx fourship`, keeping the plugins that it was last built with. */
export default async function ensureBuilt(): Promise<void> {
  await buildIfStale(lastBuildOptions());
}
