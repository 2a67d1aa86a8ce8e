import type { Run } from '@fourship/core/sim';
import { defineViewPlugin, hudWidgets, worldLayers, type ViewPlugin } from '@fourship/core/view';
import { colourRoles } from '@fourship/kit/view';
import { GOLD } from './colour.ts';

const when = (run: Run): boolean => run.revision('objectives') > 0;

/** Shows the open objective, the way to it, and how it is going. */
const view: ViewPlugin = defineViewPlugin({
  id: 'objectives',
  core: { min: 2 },
  provides: [
    colourRoles.fill({ id: 'prize', colour: GOLD }),
    worldLayers.fill({ id: 'objectives.site', when, late: true, load: () => import('./site-layer.ts') }),
    hudWidgets.fill({ id: 'objectives.status', when, late: true, load: () => import('./status.ts') }),
  ],
});

export default view;
