import {
  defineViewPlugin,
  fileOpeners,
  menuEntries,
  observers,
  startupTasks,
  type ViewPlugin,
} from '@fourship/core/view';
import { msg } from '@fourship/kit/sim';
import { resultsPanels } from '@fourship/kit/view';
import { replayService } from '../contract/index.ts';
import { claimsReplay } from './claims.ts';
import { continuing, createContinuing } from './continue/continuing.ts';
import { MENU_ENTRIES } from './menu-entries.ts';
import { createReplays } from './replay-service.ts';
import { rewinds } from './rewind/rewinds.ts';

/** The recorder, the Replays screen and the viewer, and the two ways back into a run: Continue and rewinding. */
const plugin: ViewPlugin = defineViewPlugin({
  id: 'replay',
  core: { min: 2 },
  provides: [
    continuing.provide(createContinuing),
    replayService.provide(createReplays),
    rewinds.provide(() => new WeakMap()),
    startupTasks.fill(async (host) => (await import(/* preload: title */ './continue/saves.ts')).findWaitingRuns(host)),
    observers.fill(
      { load: () => import(/* preload: flight */ './record-runs.ts') },
      { load: () => import(/* preload: flight */ './rewind/follow-runs.ts') },
    ),
    fileOpeners.fill({ kind: msg('a replay'), claims: claimsReplay, load: () => import('./open-file.ts') }),
    menuEntries.fill(...MENU_ENTRIES),
    resultsPanels.fill({ id: 'practice', area: 'facts', order: 30, load: () => import('./rewind/practice-fact.tsx') }),
  ],
});

export default plugin;
