import { TICKS_PER_SECOND, type TickContext } from '@fourship/core/sim';
import { scoreFactors, type Difficulty } from '../contract/index.ts';
import { leavers } from './pilots/leavers.ts';
import { thisWorld } from './world.ts';

// Records are compared across releases, so these are no tunables.
const POINTS = { second: 10, kill: 1, win: 10_000 } as const;
const DIFFICULTY_FACTORS: Readonly<Record<Difficulty, number>> = { easy: 0.5, normal: 1, hard: 1.5 };

/** The crew's kills, with those of people who have left. */
function killsOf(context: TickContext): number {
  const { ships } = context.get(thisWorld);
  const left = context.state(leavers);
  const kills = [...context.pilots.present.map(({ slot }) => ships[slot].kills), ...left.kills.subarray(0, left.count)];
  return kills.reduce((sum, count) => sum + count, 0);
}

/** Points for time, kills and a win, times the odds. A run in which enemies are summoned scores nothing. */
export function scoreOf(context: TickContext): number {
  const { rules } = context.get(thisWorld);
  if (rules.summons) return 0;
  const seconds = context.time / TICKS_PER_SECOND;
  // Overtime is scaled back to the run's length, so keeping the last boss alive to farm is worth next to nothing.
  const counted = rules.seconds > 0 && seconds > rules.seconds ? rules.seconds / seconds : 1;
  const points = (POINTS.second * seconds + POINTS.kill * killsOf(context)) * counted;
  const odds = context
    .all(scoreFactors)
    .reduce((all, factor) => all * factor(context), DIFFICULTY_FACTORS[rules.difficulty]);
  return Math.round((points + (context.outcome === 'won' ? POINTS.win : 0)) * odds);
}
