import { build, createRun, decodeFrames, observeRun, type Host } from '@fourship/core/sim';
import { observers, storage } from '@fourship/core/view';
import { turnAt } from '../../sim/match/match.ts';
import { sortieSetup } from '../../sim/match/sortie.ts';
import type { Save } from '../saves/save-file.ts';
import { publishedKey } from '../saves/shelf.ts';
import { inSlices } from './in-slices.ts';

/** Flies the sorties of a finished match again for the game's observers, which is how they reach Replays. */
export async function publishSorties(host: Host, id: string, { match, flown }: Omit<Save, 'flight'>): Promise<void> {
  const watchers = await Promise.all(host.all(observers).map(async ({ load }) => (await load()).default(host)));
  if (watchers.length === 0) return;
  const store = host.get(storage);
  // A reload on the podium must not publish a sortie twice.
  const published = await store.read(publishedKey(id));
  for (let index = typeof published === 'number' ? published : 0; index < flown.length; index++) {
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
    await store.write(publishedKey(id), index + 1);
  }
}
