import { hypot, isLive } from '@fourship/core/sim';
import type { AutopilotGoal } from '@fourship/kit/sim';
import { link } from './kind.ts';

/** Nearer than this, a line has no length to do anything with. */
const SLACK_LINE = 150;

/** A bot at either end of an armed line draws it out when it hangs slack. */
export const stretchLine: AutopilotGoal = {
  id: 'links.stretch',
  priority: 15,
  errandFor(context, pilot) {
    const racks = context.state(link.racks);
    for (const other of context.pilots.present) {
      if (other === pilot || !isLive(other) || racks[pilot.slot].count + racks[other.slot].count === 0) continue;
      const [dx, dy] = [pilot.x - other.x, pilot.y - other.y];
      if (hypot(dx, dy) < SLACK_LINE) return { x: pilot.x + dx, y: pilot.y + dy, urge: 0.25, slack: 0 };
    }
    return undefined;
  },
};
