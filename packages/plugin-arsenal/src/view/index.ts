import { defineViewPlugin, worldLayers, type ViewPlugin } from '@fourship/core/view';
import { rowArt } from '@fourship/kit/view/shapes';
import { rowSounds } from '@fourship/kit/view/sound';
import { HULL_ART } from './art/hulls.ts';
import { ROW_SOUNDS } from './sounds.ts';
import { WEAPON_ART } from './art/weapons.ts';

/** How the arsenal's hulls and weapons look and sound. */
const view: ViewPlugin = defineViewPlugin({
  id: 'arsenal',
  core: { min: 2 },
  requires: ['survival'],
  provides: [
    rowArt.fill({ ...HULL_ART, ...WEAPON_ART }),
    rowSounds.fill(ROW_SOUNDS),
    worldLayers.fill({
      id: 'arsenal.rigging',
      when: (run) => run.revision('arsenal') > 0,
      load: () => import(/* preload: scene */ './rigging-layer.ts'),
    }),
  ],
});

export default view;
