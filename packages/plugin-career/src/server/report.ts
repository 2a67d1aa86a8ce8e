import { clockTime, ticksIn } from '@fourship/core/sim';
import type { BotCareer, CareerRun } from './fly-career.ts';

/** How a career is paced. */
interface Pacing {
  readonly hours: number;
  /** How many runs from the first each unlocked something. */
  readonly openingStreak: number;
  /** The most runs that it took to reach the next unlock. One more than a dry spell that the career ends in. */
  readonly longestWait: number;
}

export function pacingOf({ runs, locked }: Pick<BotCareer, 'runs' | 'locked'>): Pacing {
  const fruitful = runs.flatMap(({ unlocked }, index) => (unlocked.length > 0 ? index + 1 : []));
  const ends = locked.length > 0 ? [...fruitful, runs.length + 1] : fruitful;
  return {
    hours: Math.round(runs.reduce((sum, { seconds }) => sum + seconds, 0) / 36) / 100,
    openingStreak: fruitful.filter((run, at) => run === at + 1).length,
    longestWait: Math.max(0, ...ends.map((run, at) => run - (at > 0 ? ends[at - 1] : 0))),
  };
}

export function describeRun(run: CareerRun, index: number): string {
  const { mode, sector, heat, difficulty, hull, gun, outcome, seconds, unlocked } = run;
  const setting = [mode, sector, heat > 0 && `heat ${heat}`, difficulty, hull, gun].filter(Boolean).join(', ');
  const ending = `${outcome === 'running' ? 'left' : outcome} at ${clockTime(ticksIn(seconds))}`;
  return `Run ${index + 1} (${setting}): ${ending}. Unlocked ${unlocked.join(', ') || 'nothing'}.`;
}

export function reportOn(career: BotCareer): { value: BotCareer & Pacing; text: string } {
  const pacing = pacingOf(career);
  const { runs, locked, goalsLeft } = career;
  const lines = [
    ['Runs', `${runs.length}, of which ${runs.filter(({ outcome }) => outcome === 'won').length} won`],
    ['Hours of game time', pacing.hours],
    ['First runs that each unlocked something', pacing.openingStreak],
    ['Most runs to the next unlock', pacing.longestWait],
    ['Things unlocked', runs.flatMap(({ unlocked }) => unlocked).length],
    ['Things still locked', locked.length],
    ['Goals left', goalsLeft.length],
  ];
  return { value: { ...career, ...pacing }, text: lines.map(([label, value]) => `${label}: ${value}`).join('\n') };
}
