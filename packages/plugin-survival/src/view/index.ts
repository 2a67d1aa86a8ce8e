import type { Run } from '@fourship/core/sim';
import {
  defineViewPlugin,
  fileOpeners,
  launchers,
  menuEntries,
  worldLayers,
  type ViewPlugin,
} from '@fourship/core/view';
import { art, hullModels } from '../contract/index.ts';
import { survivalArt } from './art/depict.ts';
import { LAUNCHERS, MENU_ENTRIES } from './menus/entries.ts';
import { modelChoice } from './models/choice.ts';

const when = (run: Run): boolean => run.revision('survival') > 0;

/** How survival looks and sounds, and its menus. */
const plugin: ViewPlugin = defineViewPlugin({
  id: 'survival',
  provides: [
    art.provide(() => survivalArt),
    modelChoice.provide(() => ({ current: undefined })),
    hullModels.fill({ id: 'manta', name: 'Manta', url: new URL('./models/manta.glb', import.meta.url).href }),
    launchers.fill(...LAUNCHERS),
    menuEntries.fill(...MENU_ENTRIES),
    worldLayers.fill(
      { id: 'world', when, load: () => import('./world/world-layer.ts') },
      { id: 'sound', when, load: () => import('./sound/sound-layer.ts') },
      { id: 'offers', when, load: () => import('./menus/offer-layer.ts') },
    ),
    fileOpeners.fill({
      kind: 'a .glb hull model',
      // A .gltf is claimed too, so that its owner is told how to export it.
      claims: (name, head) => /\.gl(b|tf)$/.test(name) || String.fromCharCode(...head.subarray(0, 4)) === 'glTF',
      load: () => import('./models/open-model.ts'),
    }),
  ],
});

export default plugin;
