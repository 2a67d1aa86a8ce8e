import { defineViewPlugin, worldLayers, type ViewPlugin } from '@fourship/core/view';
import { rowArt } from '@fourship/kit/view/shapes';
import { RELIC_ART } from './art/icons.ts';

/** The relics' icons, and the signs of them at work. */
const view: ViewPlugin = defineViewPlugin({
  id: 'relics',
  core: { min: 2 },
  requires: ['survival'],
  provides: [
    rowArt.fill(RELIC_ART),
    worldLayers.fill({
      id: 'relics.signs',
      when: (run) => run.revision('relics') > 0,
      late: true,
      load: () => import('./relic-layer.ts'),
    }),
  ],
});

export default view;
