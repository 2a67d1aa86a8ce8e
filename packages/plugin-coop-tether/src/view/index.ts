import { defineViewPlugin, worldLayers, type ViewPlugin } from '@fourship/core/view';

/** Shows the tether's strain. */
const coopTetherView: ViewPlugin = defineViewPlugin({
  id: 'coop-tether',
  core: { min: 2 },
  provides: [
    worldLayers.fill({
      id: 'coop-tether.strain',
      when: (run) => run.revision('coop-tether') > 0,
      late: true,
      load: () => import('./strain-layer.ts'),
    }),
  ],
});

export default coopTetherView;
