import { defineViewPlugin, hudWidgets } from '@fourship/core/view';

export default defineViewPlugin({
  id: 'tide',
  core: { min: 2 },
  provides: [
    hudWidgets.fill({
      id: 'tide.gauge',
      // A replay from before this plugin was added has no tide.
      when: (run) => run.revision('tide') > 0,
      load: () => import('./gauge.ts'),
    }),
  ],
});
