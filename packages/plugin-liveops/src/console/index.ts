import { defineConsolePlugin, tabs, type ConsolePlugin } from '@fourship/core/console';
import { createDesk, desk } from './draft/desk.ts';
import { createPreviewer, previewer } from './preview/previewer.ts';

/** The Tunables, Preview, History and Runs tabs. */
const plugin: ConsolePlugin = defineConsolePlugin({
  id: 'liveops',
  provides: [
    desk.provide(createDesk),
    previewer.provide(createPreviewer),
    tabs.fill(
      { id: 'tunables', label: 'Tunables', order: 10, load: () => import('./tunables/tab.tsx') },
      { id: 'preview', label: 'Preview', order: 20, load: () => import('./preview/tab.tsx') },
      { id: 'history', label: 'History', order: 30, load: () => import('./history/tab.tsx') },
      { id: 'runs', label: 'Runs', order: 40, load: () => import('./runs/tab.tsx') },
    ),
  ],
});

export default plugin;
