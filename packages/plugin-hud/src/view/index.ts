import { defineViewPlugin, hudWidgets, worldLayers, type ViewPlugin } from '@fourship/core/view';
import { settings } from '@fourship/kit/view';
import { damageNumbers } from './callouts/setting.ts';

/** Bars, weapon rows, tags, radar, insets and callouts. */
const hud: ViewPlugin = defineViewPlugin({
  id: 'hud',
  core: { min: 2 },
  requires: ['survival'],
  provides: [
    hudWidgets.fill(
      { id: 'hud.callouts', late: true, load: () => import('./callouts/callouts.ts') },
      { id: 'hud.main', load: () => import(/* preload: flight */ './hud.ts') },
    ),
    worldLayers.fill({
      id: 'hud.damage-numbers',
      when: (run) => run.revision('survival') > 0,
      late: true,
      load: () => import('./callouts/damage-numbers.ts'),
    }),
    settings.fill(damageNumbers),
  ],
});

export default hud;
