import { AXIS_MAX, DT, hypot, lerp, ticksIn, type TickContext } from '@fourship/core/sim';
import { mallets, puck } from './state.ts';
import { along, CORNER, CORNERS, HALF, keepWithin, MALLET_RADIUS, SIDES } from './table.ts';
import { rules } from './tunables.ts';

/** The smash's bit of an input's `buttons`. */
export const SMASH = 1;
const LUNGE_TICKS = 8;
const LUNGE_SPEED = 1150;
/** The share of the way to the stick's speed that a mallet goes in a tick, which is what gives it weight. */
const GRIP = 0.26;
/** The share of its speed that a mallet has while it recharges, so that a wild smash leaves the goal open. */
const SPENT = 0.5;

/** A mallet follows its stick. A smash throws it at the puck instead. */
export function moveMallets({ pilots, state, input, tuned }: TickContext): void {
  for (const pilot of pilots.live()) {
    const [mallet, disc] = [state(mallets)[pilot.slot], state(puck)];
    const { moveX, moveY, buttons } = input(pilot.slot);
    mallet.lunge = Math.max(0, mallet.lunge - 1);
    mallet.recharge = Math.max(0, mallet.recharge - 1);
    if (buttons & SMASH && mallet.recharge === 0 && disc.serving === 0) {
      const [x, y] = [disc.x + disc.vx * 3 * DT - pilot.x, disc.y + disc.vy * 3 * DT - pilot.y];
      const scale = LUNGE_SPEED / (hypot(x, y) || 1);
      const recharge = ticksIn(tuned(rules.recharge));
      Object.assign(mallet, { vx: x * scale, vy: y * scale, lunge: LUNGE_TICKS, recharge });
    } else if (mallet.lunge === 0) {
      const scale = (tuned(rules.speed) * (mallet.recharge > 0 ? SPENT : 1)) / Math.max(AXIS_MAX, hypot(moveX, moveY));
      mallet.vx = lerp(mallet.vx, moveX * scale, GRIP);
      mallet.vy = lerp(mallet.vy, moveY * scale, GRIP);
    }
    pilot.x += mallet.vx * DT;
    pilot.y += mallet.vy * DT;
  }
}

/** A mallet stays in its own quarter. It may overhang the diagonals by a little, so no puck is out of reach. */
export function confineMallets({ pilots }: TickContext): void {
  for (const pilot of pilots.live()) {
    const side = SIDES[pilot.slot];
    keepWithin(pilot, side, HALF - MALLET_RADIUS);
    for (const way of CORNERS) {
      keepWithin(pilot, way, along(side, way) > 0 ? CORNER - MALLET_RADIUS : -MALLET_RADIUS * 0.8);
    }
  }
}
