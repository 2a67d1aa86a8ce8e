import { defineConsolePlugin, tabs, type ConsolePlugin } from '@fourship/core/console';
import { signal } from '@fourship/kit/sim';
import { createEditor, editor } from './draft/editor.ts';
import { openForm } from './overlays/open-form.ts';
import { createPreviewer, previewer } from './preview/previewer.ts';

/** The tabs for live values, what games report, and operators. */
const plugin: ConsolePlugin = defineConsolePlugin({
  id: 'liveops',
  core: { min: 2 },
  provides: [
    editor.provide(createEditor),
    previewer.provide(createPreviewer),
    openForm.provide(() => signal()),
    tabs.fill(
      { id: 'tunables', label: 'Tunables', order: 10, load: () => import('./tunables/tab.tsx') },
      { id: 'switches', label: 'Switches', order: 14, load: () => import('./switches/tab.tsx') },
      { id: 'content', label: 'Content', order: 12, load: () => import('./content/tab.tsx') },
      { id: 'preview', label: 'Preview', order: 20, load: () => import('./preview/tab.tsx') },
      { id: 'overlays', label: 'Overlays', order: 25, load: () => import('./overlays/tab.tsx') },
      { id: 'history', label: 'History', order: 30, load: () => import('./history/tab.tsx') },
      { id: 'runs', label: 'Runs', order: 40, load: () => import('./runs/tab.tsx') },
      { id: 'players', label: 'Players', order: 42, load: () => import('./players/tab.tsx') },
      { id: 'errors', label: 'Errors', order: 44, load: () => import('./errors/tab.tsx') },
      { id: 'operators', label: 'Operators', order: 800, load: () => import('./operators/tab.tsx') },
    ),
  ],
});

export default plugin;
