import { definePlugin } from '@fourship/core/sim';
import { enemyBehaviours, enemyKinds, waves, weaponBehaviours, weapons } from '@fourship/plugin-survival/contract';
import { breaker, crash } from './breaker.ts';
import { bloom, jelly, surge } from './jelly.ts';
import { period, tide, turnTide } from './tide.ts';

export default definePlugin({
  id: 'tide',
  core: { min: 2 },
  revision: 1,
  requires: ['survival'],
  tunables: [period],
  state: [tide],
  systems: [{ id: 'turn-tide', phase: 'spawn', run: turnTide }],
  provides: [
    weapons.fill(breaker),
    weaponBehaviours.fill(crash),
    enemyKinds.fill(jelly),
    enemyBehaviours.fill(surge),
    waves.fill(bloom),
  ],
});
