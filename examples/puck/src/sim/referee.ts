import { defineStream, hypot, ticksIn, type Random, type Slice, type TickContext } from '@fourship/core/sim';
import { GLIDE, isInGoal } from './slide-puck.ts';
import { possession, puck, score, scored } from './state.ts';
import { quarterOf, SIDES, spot } from './table.ts';
import { rules } from './tunables.ts';

export const SERVE_TICKS: number = ticksIn(1.6);
/** Nobody may keep the puck for longer. */
export const SHOT_CLOCK: number = ticksIn(6);

export const serves: Slice<Random> = defineStream('puck.serves');

/** Puts the puck near the middle. After a moment it drifts to this slot, wide of their goal. */
export function serve({ state }: TickContext, slot: number, wait: number = SERVE_TICKS): void {
  const { x, y } = spot(SIDES[slot], 110);
  const drift = spot(SIDES[slot], GLIDE, state(serves).pick([-1, 1]) * GLIDE * state(serves).between(0.55, 0.7));
  Object.assign(state(puck), { x, y, prevX: x, prevY: y, vx: drift.x, vy: drift.y });
  Object.assign(state(puck), { serving: wait, frozen: 0, striker: -1, assist: -1 });
  Object.assign(state(possession), { x, y, slot, ticks: -wait });
}

/** The slot with the most points. */
export function leaderOf({ state }: TickContext): number {
  return state(score).points.indexOf(Math.max(...state(score).points));
}

/** A goal gives two points to the last rival who touched the puck, and takes one from its keeper, who is served next. */
export function awardGoals(context: TickContext): void {
  const { state, events, pilots, tuned } = context;
  const [{ x, y, striker, assist }, { points, goals, conceded }] = [state(puck), state(score)];
  if (!isInGoal({ x, y })) return;
  const keeper = quarterOf({ x, y });
  const scorer = striker === keeper ? assist : striker;
  Object.assign(events(scored).add(), { x, y, keeper, scorer });
  conceded[keeper]++;
  points[keeper] = Math.max(0, points[keeper] - 1);
  serve(context, keeper);
  if (scorer < 0) return;
  goals[scorer]++;
  points[scorer] += 2;
  const isWon = points.every((other, slot) => slot === scorer || other < points[scorer]);
  if (isWon && points[scorer] >= tuned(rules.target)) context.end(pilots.slots[scorer].bot ? 'lost' : 'won');
}

/** A puck that is kept in one quarter, or trapped on the line between two, is served to the other side. */
export function runShotClock(context: TickContext): void {
  const [{ x, y }, held] = [context.state(puck), context.state(possession)];
  const slot = quarterOf({ x, y });
  if (slot !== held.slot && hypot(x - held.x, y - held.y) > 100) Object.assign(held, { x, y, slot, ticks: 0 });
  else if (++held.ticks >= SHOT_CLOCK) serve(context, held.slot ^ 1);
}
