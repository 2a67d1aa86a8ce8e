import { defineService, tunableSource } from '@fourship/core/sim';
import {
  defineViewPlugin,
  menuEntries,
  observers,
  shell,
  startupTasks,
  type Screen,
  type ViewPlugin,
} from '@fourship/core/view';
import { createCell, type Cell } from '../shared/cell.ts';
import { NO_OVERRIDES, type Overrides } from '../shared/overrides.ts';
import { draftFrame, followDraft } from './follow-draft.ts';
import { followServer } from './follow-server.ts';
import { reportsUrl } from './reporting.ts';

const overrides = defineService<Cell<Overrides>>('liveops.overrides');

const reportingScreen: Screen = { id: 'liveops.reporting', kind: 'menu', load: () => import('./reporting-screen.tsx') };

/** Brings published tunables to the game, and reports finished runs. */
const plugin: ViewPlugin = defineViewPlugin({
  id: 'liveops',
  provides: [
    overrides.provide(() => createCell(NO_OVERRIDES)),
    tunableSource.provide((host) => host.get(overrides)),
    startupTasks.fill(async (host) => {
      const frame = draftFrame();
      if (frame) followDraft(frame, host.get(overrides));
      else await followServer(host, host.get(overrides));
    }),
    observers.fill({ load: () => import('./report-runs.ts') }, { load: () => import('./pick-while-away.ts') }),
    menuEntries.fill({
      menu: 'settings',
      label: 'Run reports',
      order: 90,
      when: (host) => reportsUrl(host) !== undefined,
      activate: (host) => void host.get(shell).open(reportingScreen, undefined),
    }),
  ],
});

export default plugin;
