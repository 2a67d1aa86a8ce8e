import { definePlugin, type SimPlugin } from '@fourship/core/sim';
import { damp, dampOutwardSteps, radius } from './damp-outward-steps.ts';

/** Slows pilots who stray from the others on their screen. It has no state, so a solo hash is the same without it. */
const coopTether: SimPlugin = definePlugin({
  id: 'coop-tether',
  core: { min: 2 },
  revision: 1,
  tunables: [radius, damp],
  systems: [
    { id: 'damp-outward-steps', phase: 'constrain', before: ['survival.keep-in-arena'], run: dampOutwardSteps },
  ],
});

export default coopTether;
