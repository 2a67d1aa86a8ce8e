import type { Run } from '@fourship/core/sim';
import type { Screen } from '@fourship/core/view';
import type { ResultsPanel } from '@fourship/kit/view';

/** The game's own menus are one download, so that once the title has loaded, pausing never needs the network. */
type Menus = typeof import('./menus.ts');
const fromMenus =
  <Name extends keyof Menus>(name: Name) =>
  async (): Promise<{ default: Menus[Name] }> => ({ default: (await import(/* preload: title */ './menus.ts'))[name] });

/** The first screen. */
export const titleScreen: Screen = { id: 'title', kind: 'menu', load: fromMenus('Title') };

/** `slot` is the pilot who paused, if one did. */
export const pauseScreen: Screen<{ readonly slot: number | undefined }> = {
  id: 'pause',
  kind: 'menu',
  load: fromMenus('Pause'),
};

/** How a run went, for every pilot. */
export const resultsScreen: Screen<{ readonly run: Run; readonly again: () => void; readonly againLabel?: string }> = {
  id: 'results',
  kind: 'menu',
  load: fromMenus('Results'),
};

/** What the results show of every run. */
export const OWN_RESULTS_PANELS: readonly ResultsPanel[] = [
  { id: 'score', area: 'heading', order: 0, load: fromMenus('RunScore') },
  { id: 'run', area: 'facts', order: 0, load: fromMenus('RunFacts') },
  { id: 'pilots', order: 0, load: fromMenus('PilotResults') },
];
