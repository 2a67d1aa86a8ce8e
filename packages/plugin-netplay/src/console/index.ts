import { defineConsolePlugin, tabs, type ConsolePlugin } from '@fourship/core/console';

/** Adds the Rooms tab to the console. */
const plugin: ConsolePlugin = defineConsolePlugin({
  id: 'netplay',
  core: { min: 2 },
  provides: [tabs.fill({ id: 'rooms', label: 'Rooms', order: 50, load: () => import('./rooms-tab.tsx') })],
});

export default plugin;
