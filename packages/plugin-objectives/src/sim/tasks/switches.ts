import { DT, isLive, ticksIn } from '@fourship/core/sim';
import { defineBehaviour } from '@fourship/kit/sim';
import { decoys, type Field } from '@fourship/plugin-survival/contract';
import { CLEARANCE, isWithin, placeFrom, seconds, units, type Task } from './task.ts';

/** Scratch. */
const other = { x: 0, y: 0 };

function isPressed({ context }: Field, x: number, y: number, radius: number): boolean {
  const left = context.state(decoys);
  for (let decoy = 0; decoy < left.count; decoy++)
    if (isWithin({ x: left.x[decoy], y: left.y[decoy] }, x, y, radius)) return true;
  return context.pilots.present.some((pilot) => isLive(pilot) && isWithin(pilot, x, y, radius));
}

/**
 * A ship or a decoy lights a switch. For a pilot who is alone it stays lit long enough to dash to the other. `first` and
 * `second` are the ticks for which each stays lit.
 */
export const switches: Task = defineBehaviour(
  'switches',
  { radius: units(100), apart: units(480), hold: seconds(6), linger: seconds(0.5), lingerAlone: seconds(3.5) },
  ({ radius, apart, hold, linger, lingerAlone }) => ({
    radius,
    begin({ field, quest }) {
      ({ x: quest.x2, y: quest.y2 } = placeFrom(field, quest, apart));
    },
    advance({ field, quest }) {
      [other.x, other.y] = [quest.x2, quest.y2];
      field.arena.keepClear(quest, CLEARANCE);
      field.arena.keepClear(other, CLEARANCE);
      [quest.x2, quest.y2] = [other.x, other.y];
      const lit = ticksIn(field.context.pilots.live().length > 1 ? linger : lingerAlone);
      quest.first = isPressed(field, quest.x, quest.y, radius) ? lit : Math.max(0, quest.first - 1);
      quest.second = isPressed(field, other.x, other.y, radius) ? lit : Math.max(0, quest.second - 1);
      if (quest.first > 0 && quest.second > 0) quest.progress += DT / hold;
    },
    postOf({ field, quest: { x, y, x2, y2, first, second } }, pilot) {
      const live = field.context.pilots.live();
      const place = live.findIndex(({ slot }) => slot === pilot.slot);
      const takesSecond = live.length > 1 ? place % 2 === 1 : second < first;
      return takesSecond ? { x: x2, y: y2 } : { x, y };
    },
  }),
);
