import { defineConsolePlugin, type ConsolePlugin } from '@fourship/core/console';
import { rowArt } from '@fourship/kit/view/shapes';
import { HULL_ART } from '../view/art/hulls.ts';
import { WEAPON_ART } from '../view/art/weapons.ts';

/** The icons of the arsenal's rows. Survival's guides plot and try them. */
const plugin: ConsolePlugin = defineConsolePlugin({
  id: 'arsenal',
  core: { min: 2 },
  requires: ['survival'],
  provides: [rowArt.fill({ ...HULL_ART, ...WEAPON_ART })],
});

export default plugin;
