import type { Driver, Run } from '@fourship/core/sim';
import {
  defineViewPlugin,
  fileOpeners,
  hudWidgets,
  launchers,
  menuEntries,
  shell,
  worldLayers,
  type ViewPlugin,
} from '@fourship/core/view';
import { msg } from '@fourship/kit/sim';
import { colourRoles } from '@fourship/kit/view';
import { SORTIE } from '../sim/state.ts';
import { COLOURS } from './map/colours.ts';
import type { MatchDriver } from './match/driver.ts';
import { looksLikeSave } from './saves/format.ts';

const when = ({ setup }: Run): boolean => setup.scenario === SORTIE;
const asMatch = (driver: Driver | undefined): MatchDriver | undefined =>
  driver && 'exportMatch' in driver ? (driver as MatchDriver) : undefined;

/** Hotseat's menus, fog and HUD. */
const plugin: ViewPlugin = defineViewPlugin({
  id: 'hotseat',
  core: { min: 2 },
  requires: ['survival'],
  provides: [
    launchers.fill({
      id: 'hotseat',
      label: msg('Hotseat'),
      description: msg('Pass one device around, and keep your secrets.'),
      order: 45,
      group: 'together',
      parameter: 'match',
      load: () => import('./launch.ts'),
    }),
    fileOpeners.fill({ kind: msg('a hotseat match'), claims: looksLikeSave, load: () => import('./open-file.ts') }),
    menuEntries.fill({
      menu: 'pause',
      label: msg('Export match'),
      order: 50,
      when: (host) => asMatch(host.get(shell).driver) !== undefined,
      activate: (host) => asMatch(host.get(shell).driver)?.exportMatch(),
    }),
    colourRoles.fill({ id: 'prize', colour: COLOURS.cargo }),
    worldLayers.fill(
      { id: 'hotseat.sector', when, load: () => import('./world/sector-layer.ts') },
      { id: 'hotseat.sound', when, load: () => import('./world/sound-layer.ts') },
    ),
    hudWidgets.fill(
      { id: 'hotseat.status', when, load: () => import('./hud/status.tsx') },
      { id: 'hotseat.minimap', when, load: () => import('./hud/minimap.ts') },
      { id: 'hotseat.labels', when, load: () => import('./hud/labels.tsx') },
    ),
  ],
});

export default plugin;
