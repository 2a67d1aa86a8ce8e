import type { AutopilotGoal } from '@fourship/kit/sim';
import { board } from './board.ts';
import { isWithin } from './tasks/task.ts';

/** A bot with less of its health than this looks after itself. */
const LEAST_HEALTH = 0.35;

/** A bot joins in once a person is this near, and never drags one there. */
const INVITED = 550;

/** It ranks above keeping together, since the switches ask a crew to part. */
export const pursueObjective: AutopilotGoal = {
  id: 'objectives.pursue',
  priority: 42,
  errandFor(context, pilot) {
    const scene = context.get(board);
    const { quest, tasks, field } = scene;
    if (quest.row < 0) return undefined;
    const { hp, maxHp } = field.readout(pilot.slot);
    const people = context.pilots.live().filter(({ bot, slot }) => !bot && slot !== pilot.slot);
    const isInvited =
      !pilot.bot || people.length === 0 || people.some((one) => isWithin(one, quest.x, quest.y, INVITED));
    if (hp < maxHp * LEAST_HEALTH || !isInvited) return undefined;
    const { radius, postOf } = tasks[quest.row];
    const { x, y } = postOf?.(scene, pilot) ?? quest;
    return { x, y, urge: isWithin(pilot, x, y, radius * 0.8) ? 0.12 : 0.45, slack: 0 };
  },
};
