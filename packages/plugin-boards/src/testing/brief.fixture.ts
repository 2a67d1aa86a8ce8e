import { definePlugin } from '@fourship/core/sim';
import { scenarioRules } from '@fourship/plugin-survival/contract';

/** A mission is won by lasting four seconds. */
export const brief = definePlugin({
  id: 'brief',
  revision: 1,
  requires: ['survival'],
  provides: [scenarioRules.patch('mission', { seconds: 4, wonBy: 'time' })],
});
