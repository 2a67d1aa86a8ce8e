import { hypot, type Pilot } from '@fourship/core/sim';
import { defineBehaviour } from '@fourship/kit/sim';
import { Trace, warped, type Field, type Perk, type PerkBehaviour } from '@fourship/plugin-survival/contract';
import { logSpark, Spark } from '../events.ts';
import { gainAt, lengthOf, type Anchor } from '../line.ts';
import { web } from '../web.ts';
import { points, powerOf, share, times, units } from './params.ts';

const PARAMS = {
  damage: points(60),
  growth: share(0.2),
  width: units(60),
  overshoot: units(120),
  /** The cosine of the widest angle between a warp and the line. */
  alignment: share(0.8),
  /** The part of the warp's wait that is given back. */
  refund: share(0.6),
  whenTaut: times(3),
};

/** The least warp that slings. One into a wall is shorter. */
const LEAST_WARP = 40;
const MOST_TICKS = 40;

/** The length of the warp that this pilot began on this tick, or 0. */
function warpOf({ context }: Field, { slot }: Pilot): number {
  const log = context.events(warped);
  for (let at = 0; at < log.count; at++) {
    const { pilot, x, y, x2, y2 } = log.at(at);
    if (pilot === slot) return hypot(x2 - x, y2 - y);
  }
  return 0;
}

/** Either pilot of a line can ride it. The warp is only made longer, so a room's screens predict it as any other. */
export const sling: PerkBehaviour = defineBehaviour('links.sling', PARAMS, (params) => {
  function ride(field: Field, perk: Perk, from: Anchor, to: Anchor, tension: number): void {
    const warp = from.isDrone ? 0 : warpOf(field, field.context.pilots.slots[from.slot]);
    const ship = field.ships[from.slot];
    const length = lengthOf(from, to);
    // `memory` has a bit for each pilot who has been slung on this tick, as two lines may lie the same way.
    if (warp < LEAST_WARP || length < LEAST_WARP || perk.memory & (1 << from.slot)) return;
    const wayX = (to.x - from.x) / length;
    const wayY = (to.y - from.y) / length;
    if (ship.headingX * wayX + ship.headingY * wayY < params.alignment) return;
    perk.memory |= 1 << from.slot;
    const span = length + params.overshoot;
    ship.dashLeft = Math.min(MOST_TICKS, Math.max(ship.dashLeft, Math.ceil((ship.dashLeft * span) / warp)));
    ship.warpWait = Math.max(ship.dashLeft * 2, Math.round(ship.warpWait * (1 - params.refund)));
    const [endX, endY] = [from.x + ship.headingX * span, from.y + ship.headingY * span];
    const { rows, count } = field.along(from.x, from.y, endX, endY, params.width);
    const damage = powerOf(field, perk, params) * gainAt(tension, params.whenTaut);
    for (let at = 0; at < count; at++) field.damage(rows[at], damage, perk);
    field.trace(perk, Trace.rail, from.x, from.y, endX, endY, params.width / 3);
    logSpark(field, perk, Spark.slung, from.x, from.y);
  }

  return {
    act(field, perk) {
      perk.memory = 0;
      if (field.context.events(warped).count === 0) return;
      field.context.get(web).eachLine(perk.owner, (near, far, tension) => {
        ride(field, perk, near, far, tension);
        ride(field, perk, far, near, tension);
      });
    },
  };
});
