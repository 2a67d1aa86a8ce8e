import type { Run } from '@fourship/core/sim';
import {
  defineViewPlugin,
  fileOpeners,
  hudWidgets,
  launchers,
  menuEntries,
  observers,
  worldLayers,
  type ViewPlugin,
} from '@fourship/core/view';
import { msg } from '@fourship/kit/sim';
import { rowSounds } from '@fourship/kit/view/sound';
import {
  actions,
  AIM_STICK,
  colourRoles,
  hullChoices,
  pilotGauges,
  pilotOptions,
  resultsPanels,
  runOptions,
  settings,
} from '@fourship/kit/view';
import { earlyVolleys, field, friendlyEffects, hullModels } from '../contract/index.ts';
import { ACTIONS } from './actions.ts';
import { COLOUR_ROLES } from './art/palette.ts';
import { stockArt } from './art/stock-art.ts';
import { EarlyListeners, earlyListeners } from './early/early-listeners.ts';
import { LAUNCHERS, MENU_ENTRIES } from './menus/entries.ts';
import { listHulls } from './menus/list-hulls.ts';
import { DIFFICULTY_OPTION, PILOT_OPTIONS } from './menus/options.ts';
import { createModelChoice, modelChoice } from './models/choice.ts';
import { ROW_SOUNDS } from './sound/row-sounds.ts';

const when = (run: Run): boolean => run.revision('survival') > 0;

/** How survival looks and sounds, and its menus. */
const plugin: ViewPlugin = defineViewPlugin({
  id: 'survival',
  core: { min: 2 },
  provides: [
    actions.fill(AIM_STICK, ...ACTIONS),
    pilotGauges.fill((run, slot) => {
      if (!when(run)) return undefined;
      const { hp, maxHp, warp, decoy } = run.get(field).readout(slot);
      return { health: { now: hp, most: maxHp }, ready: { warp, decoy } };
    }),
    settings.fill(friendlyEffects),
    ...stockArt,
    colourRoles.fill(...COLOUR_ROLES),
    rowSounds.fill(ROW_SOUNDS),
    earlyListeners.provide(() => new EarlyListeners()),
    earlyVolleys.provide((host) => host.get(earlyListeners)),
    hullChoices.provide(listHulls),
    modelChoice.provide(createModelChoice),
    hullModels.fill({ id: 'manta', name: 'Manta', url: new URL('./models/manta.glb', import.meta.url).href }),
    launchers.fill(...LAUNCHERS),
    menuEntries.fill(...MENU_ENTRIES),
    runOptions.fill(DIFFICULTY_OPTION),
    pilotOptions.fill(...PILOT_OPTIONS),
    observers.fill({ load: () => import(/* preload: flight */ './joiners/joiners.ts') }),
    hudWidgets.fill({ id: 'survival.joiners', when, late: true, load: () => import('./joiners/joiner-hints.tsx') }),
    resultsPanels.fill({
      id: 'difficulty',
      area: 'facts',
      order: -1,
      when: (run) => when(run) && 'difficulty' in run.setup.options,
      load: () => import('./menus/difficulty-fact.tsx'),
    }),
    worldLayers.fill(
      { id: 'world', when, load: () => import(/* preload: scene */ './world/world-layer.ts') },
      { id: 'sound', when, load: () => import(/* preload: flight */ './sound/sound-layer.ts') },
      { id: 'offers', when, load: () => import(/* preload: flight */ './menus/offer-layer.ts') },
    ),
    fileOpeners.fill({
      kind: msg('a .glb hull model'),
      claims: (name, head) => /\.gl(b|tf)$/.test(name) || String.fromCharCode(...head.subarray(0, 4)) === 'glTF',
      load: () => import('./models/open-model.ts'),
    }),
  ],
});

export default plugin;
