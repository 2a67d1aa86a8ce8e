import { defineViewPlugin, worldLayers, type ViewPlugin } from '@fourship/core/view';

/** Shows armed lines, and the drones that hold them. */
const linksView: ViewPlugin = defineViewPlugin({
  id: 'links',
  core: { min: 2 },
  provides: [
    worldLayers.fill({
      id: 'links.web',
      when: (run) => run.revision('links') > 0,
      late: true,
      load: () => import('./web-layer.ts'),
    }),
  ],
});

export default linksView;
