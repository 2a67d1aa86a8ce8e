import { centroid, sight, type Pilot, type TickContext } from '@fourship/core/sim';
import type { AutopilotGoal } from '@fourship/kit/sim';
import { bosses, field } from '@fourship/plugin-survival/contract';
import { link } from './kind.ts';
import { lengthOf } from './line.ts';
import { tautLength } from './tuning.ts';

/** A bot leaves its gems for a line that is shorter than this part of a taut one. */
const TAUT_ENOUGH = 0.87;

/** Bots close round a boss once all are this near it, and then keep this far from it. */
const FLANK_NOTICE = 420;
const FLANK_DISTANCE = 230;

/** The teammates whose line to this pilot is armed, from either end. */
function partnersOf(context: TickContext, pilot: Readonly<Pilot>): Pilot[] {
  const racks = context.state(link.racks);
  const isArmed = ({ slot }: Pilot): boolean => racks[pilot.slot].count + racks[slot].count > 0;
  return context.pilots.live().filter((other) => other !== pilot && isArmed(other));
}

/** A bot backs away from all to whom its line hangs slack, so three or four open out round an area. */
export const pullTaut: AutopilotGoal = {
  id: 'links.pull-taut',
  priority: 15,
  errandFor(context, pilot) {
    const least = context.tuned(tautLength) * TAUT_ENOUGH;
    const near = partnersOf(context, pilot).filter((other) => lengthOf(pilot, other) < least);
    if (near.length === 0) return undefined;
    const { x, y } = centroid(near);
    return { x: pilot.x + (pilot.x - x), y: pilot.y + (pilot.y - y), urge: 0.25, slack: 0 };
  },
};

/** A healthy bot takes the side of a boss that is across from its partners, which lays their lines over it. */
export const flankBoss: AutopilotGoal = {
  id: 'links.flank-boss',
  // Above survival's regrouping, which would draw the two sides together again.
  priority: 41,
  errandFor(context, pilot) {
    const { x, y, count } = context.state(bosses);
    if (count === 0 || !context.get(sight).sees(x[0], y[0])) return undefined;
    const boss = { x: x[0], y: y[0] };
    const partners = partnersOf(context, pilot);
    const { hp, maxHp } = context.get(field).readout(pilot.slot);
    const isAtHand = [pilot, ...partners].every((each) => lengthOf(each, boss) <= FLANK_NOTICE);
    if (partners.length === 0 || hp < maxHp / 2 || !isAtHand) return undefined;
    const across = centroid(partners);
    const scale = FLANK_DISTANCE / Math.max(1, lengthOf(across, boss));
    return { x: boss.x + (boss.x - across.x) * scale, y: boss.y + (boss.y - across.y) * scale, urge: 0.3, slack: 40 };
  },
};
