import { DT, hypot } from '@fourship/core/sim';
import { defineBehaviour } from '@fourship/kit/sim';
import { CLEARANCE, effortAt, placeFrom, units, type Task } from './task.ts';

const HULL_RADIUS = 24;

/** It has arrived once it is this near its dock. */
const DOCKED = 40;

/** Scratch. */
const dock = { x: 0, y: 0 };
const heading = { x: 0, y: 0 };

/** It flies to its dock only while it has an escort. `first` and `second` are the way that it points. */
export const hauler: Task = defineBehaviour(
  'hauler',
  { radius: units(230), trip: units(1000), speed: units(60) },
  ({ radius, trip, speed }) => ({
    radius,
    begin({ field, quest }) {
      ({ x: quest.x2, y: quest.y2 } = placeFrom(field, quest, trip));
    },
    advance({ field, quest, ways }) {
      [dock.x, dock.y] = [quest.x2, quest.y2];
      field.arena.keepClear(dock, CLEARANCE);
      [quest.x2, quest.y2] = [dock.x, dock.y];
      const left = hypot(dock.x - quest.x, dock.y - quest.y);
      quest.progress = left <= DOCKED ? 1 : Math.max(0, 1 - left / trip);
      if (left <= DOCKED) return;
      [heading.x, heading.y] = [(dock.x - quest.x) / left, (dock.y - quest.y) / left];
      ways.leadTo([dock]);
      ways.detour(quest.x, quest.y, heading);
      const step = effortAt(field, quest.x, quest.y, radius) * speed * DT;
      quest.x += heading.x * step;
      quest.y += heading.y * step;
      [quest.first, quest.second] = [heading.x, heading.y];
      field.arena.keepClear(quest, HULL_RADIUS);
    },
  }),
);
