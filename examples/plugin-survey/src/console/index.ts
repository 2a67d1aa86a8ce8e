import { defineConsolePlugin, tabs } from '@fourship/core/console';

export default defineConsolePlugin({
  id: 'survey',
  core: { min: 2 },
  provides: [tabs.fill({ id: 'survey', label: 'Survey', order: 60, load: () => import('./counts.tsx') })],
});
