import { DT } from '@fourship/core/sim';
import { defineBehaviour } from '@fourship/kit/sim';
import { CLEARANCE, effortAt, seconds, units, type Task } from './task.ts';

/** Stay in its circle until it has charged. */
export const beacon: Task = defineBehaviour(
  'beacon',
  { radius: units(200), hold: seconds(16) },
  ({ radius, hold }) => ({
    radius,
    advance({ field, quest }) {
      field.arena.keepClear(quest, CLEARANCE);
      quest.progress += (effortAt(field, quest.x, quest.y, radius) * DT) / hold;
    },
  }),
);
