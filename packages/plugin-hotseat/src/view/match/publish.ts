import { build, createRun, decodeFrames, hashText, observeRun, type Host } from '@fourship/core/sim';
import { observers, storage } from '@fourship/core/view';
import { turnAt } from '../../sim/match/match.ts';
import { sortieSetup } from '../../sim/match/sortie.ts';
import type { Save } from '../saves/save-file.ts';
import { publishedKey } from '../saves/stored-matches.ts';
import { inSlices } from './in-slices.ts';

/** Flies the sorties of a finished match again for the game's observers, which is how they reach Replays. */
export async function publishSorties(host: Host, id: string, { match, flown }: Omit<Save, 'flight'>): Promise<void> {
  const watchers = await Promise.all(host.all(observers).map(async ({ load }) => (await load()).default(host)));
  if (watchers.length === 0) return;
  const store = host.get(storage);
  // The count goes by what the match holds and outlives its save, so that importing it publishes nothing twice.
  const key = publishedKey(`${match.rules.seed}-${hashText(flown.join(' '))}`);
  // The first release counted under the save's id.
  const counts = await Promise.all([key, publishedKey(id)].map((where) => store.read(where)));
  const published = Math.max(0, ...counts.filter((count) => typeof count === 'number'));
  await store.write(key, published);
  for (let index = published; index < flown.length; index++) {
    const run = createRun(host.get(build).sim, sortieSetup(match, turnAt(match, match.seats.length + index)));
    const frames = decodeFrames(flown[index]);
    const watch = observeRun(run, watchers);
    await inSlices(() => {
      const frame = frames.at(run.tick);
      if (!frame) return false;
      run.step(frame);
      watch.frame(frame);
      return true;
    });
    watch.end();
    await store.write(key, index + 1);
  }
}
