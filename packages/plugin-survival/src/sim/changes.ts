import { defineChanges, type Changes } from '@fourship/kit/sim';

/** Every branch on survival's revision, with the revision that brought it. */
export const changes: Changes<'keepsLeavers' | 'namesCauses' | 'picksAtOnce' | 'promisesFirstCards'> = defineChanges(
  'survival',
  {
    keepsLeavers: 2,
    namesCauses: 2,
    picksAtOnce: 2,
    promisesFirstCards: 2,
  },
);
