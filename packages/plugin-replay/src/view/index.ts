import { defineViewPlugin, fileOpeners, menuEntries, observers, type ViewPlugin } from '@fourship/core/view';
import { msg, t } from '@fourship/kit/sim';
import { claimsReplay } from './claims.ts';
import { openList } from './open-list.ts';

const listButton = { label: msg('Replays'), order: 60, activate: openList };

/** The recorder, the Replays screen and the viewer. */
const plugin: ViewPlugin = defineViewPlugin({
  id: 'replay',
  core: { min: 2 },
  provides: [
    observers.fill({ load: () => import('./record-runs.ts') }),
    fileOpeners.fill({ kind: msg('a replay'), claims: claimsReplay, load: () => import('./open-file.ts') }),
    menuEntries.fill(
      { ...listButton, menu: 'title', group: 'hangar', describe: () => t('Watch a run again, or take it over.') },
      { ...listButton, menu: 'results' },
    ),
  ],
});

export default plugin;
