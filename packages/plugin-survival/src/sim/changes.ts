import { defineChanges, type Changes } from '@fourship/kit/sim';

/** Every branch on survival's revision, with the revision that brought it. */
export const changes: Changes<
  'crowdTakesTurns' | 'keepsLeavers' | 'namesCauses' | 'picksAtOnce' | 'promisesFirstCards'
> = defineChanges('survival', {
  crowdTakesTurns: 2,
  keepsLeavers: 2,
  namesCauses: 2,
  picksAtOnce: 2,
  promisesFirstCards: 2,
});
