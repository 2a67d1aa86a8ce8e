import type { Host, Run } from '@fourship/core/sim';
import { couch, defineViewPlugin, hudWidgets, launchers, worldLayers } from '@fourship/core/view';
import { msg } from '@fourship/kit/sim';
import { resultsPanels, settings } from '@fourship/kit/view';
import { pointer } from './pointer.ts';

const when = (run: Run): boolean => run.setup.scenario === 'hill';
const start = (host: Host, query: URLSearchParams): void => host.get(couch).start({ scenario: 'hill', query });

export default defineViewPlugin({
  id: 'hill',
  core: { min: 2 },
  provides: [
    launchers.fill({
      id: 'hill',
      label: msg('King of the hill'),
      description: msg('Hold one hill after another, among the asteroids.'),
      order: 12,
      load: () => Promise.resolve({ default: start }),
    }),
    worldLayers.fill({ id: 'hill.belt', when, load: () => import('./belt-layer.ts') }),
    hudWidgets.fill({ id: 'hill.status', when, load: () => import('./status.ts') }),
    resultsPanels.fill({ id: 'hill.kings', order: -1, when, load: () => import('./kings.tsx') }),
    settings.fill(pointer),
  ],
});
