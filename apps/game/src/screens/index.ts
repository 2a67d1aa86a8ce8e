import type { Run } from '@fourship/core/sim';
import type { Screen } from '@fourship/core/view';

/** The first screen. */
export const titleScreen: Screen = { id: 'title', kind: 'menu', load: async () => menu('Title') };

/** `slot` is the pilot who paused, if one did. */
export const pauseScreen: Screen<{ readonly slot: number | undefined }> = {
  id: 'pause',
  kind: 'menu',
  load: async () => menu('Pause'),
};

/** How a run went, for every pilot. */
export const resultsScreen: Screen<{ readonly run: Run; readonly again: () => void }> = {
  id: 'results',
  kind: 'menu',
  load: async () => menu('Results'),
};

type Menus = typeof import('./menus.ts');

/** The game's own menus are one file, so that once the title has loaded, pausing never needs the network. */
async function menu<Name extends keyof Menus>(name: Name): Promise<{ default: Menus[Name] }> {
  return { default: (await import('./menus.ts'))[name] };
}
