import { defineConsolePlugin, tabs, type ConsolePlugin } from '@fourship/core/console';

/** The Boards tab. */
const plugin: ConsolePlugin = defineConsolePlugin({
  id: 'boards',
  core: { min: 2 },
  provides: [tabs.fill({ id: 'boards', label: 'Boards', order: 46, load: () => import('./tab.tsx') })],
});

export default plugin;
