import type { Run } from '@fourship/core/sim';
import { defineViewPlugin, observers, type ViewPlugin } from '@fourship/core/view';
import { resultsPanels } from '@fourship/kit/view';

const when = (run: Run): boolean => run.revision('survival') > 0;

/** Tells the story of a survival run on its results. */
const view: ViewPlugin = defineViewPlugin({
  id: 'debrief',
  core: { min: 2 },
  requires: ['survival'],
  provides: [
    observers.fill({ load: () => import(/* preload: flight */ './watch-runs.ts') }),
    resultsPanels.fill(
      { id: 'debrief.plot', area: 'tiles', order: 0, when, load: () => import('./plot.tsx') },
      { id: 'debrief.awards', area: 'pilot', order: -1, when, load: () => import('./pilot-awards.tsx') },
      { id: 'debrief.harm', area: 'pilot', order: 1, when, load: () => import('./harm-taken.tsx') },
    ),
  ],
});

export default view;
