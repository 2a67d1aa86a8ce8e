import { definePlugin, type SimPlugin } from '@fourship/core/sim';
import { paramsOf, spelledOut } from '@fourship/kit/sim';
import { hulls, hullTraits, weaponBehaviours, weapons } from '@fourship/plugin-survival/contract';
import { swept } from './events.ts';
import { HULLS } from './hulls.ts';
import { traitStates } from './trait-state.ts';
import { TRAITS } from './traits.ts';
import { auger } from './weapons/auger.ts';
import { broadside } from './weapons/broadside.ts';
import { corral } from './weapons/corral.ts';
import { flail } from './weapons/flail.ts';
import { floe } from './weapons/floe.ts';
import { grapple } from './weapons/grapple.ts';
import { longbow } from './weapons/longbow.ts';
import { pinball } from './weapons/pinball.ts';
import { repeater } from './weapons/repeater.ts';
import { resonator } from './weapons/resonator.ts';
import { sabre } from './weapons/sabre.ts';
import { turret } from './weapons/turret.ts';

const KITS = [repeater, longbow, sabre, flail, broadside, pinball, turret, floe, auger, corral, grapple, resonator];
const BEHAVIOURS = KITS.flatMap(({ behaviours }) => behaviours);

/** Six hulls, three aimed guns and nine automatic weapons, with an evolution of each weapon. */
const plugin: SimPlugin = definePlugin({
  id: 'arsenal',
  core: { min: 2 },
  revision: 1,
  requires: ['survival'],
  state: [traitStates],
  events: [swept],
  provides: [
    hulls.fill(...HULLS.map((row) => spelledOut(row, paramsOf(TRAITS, row.trait)))),
    hullTraits.fill(...TRAITS),
    weapons.fill(
      ...KITS.flatMap(({ rows }) => rows).map((row) => spelledOut(row, paramsOf(BEHAVIOURS, row.behaviour))),
    ),
    weaponBehaviours.fill(...BEHAVIOURS),
  ],
});

export default plugin;
