import {
  defineViewPlugin,
  fileOpeners,
  menuEntries,
  observers,
  shell,
  type MenuEntry,
  type ViewPlugin,
} from '@fourship/core/view';
import { claimsReplay } from './claims.ts';
import { listScreen } from './screens.ts';

const openList: Omit<MenuEntry, 'menu'> = {
  label: 'Replays',
  order: 60,
  activate: (host) => void host.get(shell).open(listScreen, undefined),
};

/** The recorder, the Replays screen and the viewer. */
const plugin: ViewPlugin = defineViewPlugin({
  id: 'replay',
  provides: [
    observers.fill({ load: () => import('./record-runs.ts') }),
    fileOpeners.fill({ kind: 'a replay', claims: claimsReplay, load: () => import('./open-file.ts') }),
    menuEntries.fill({ ...openList, menu: 'title' }, { ...openList, menu: 'results' }),
  ],
});

export default plugin;
