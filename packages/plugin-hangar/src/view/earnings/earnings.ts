import type { Difficulty } from '@fourship/plugin-survival/contract';
import { MAX_COUNT, type DailyBest, type Profile } from '../profile/profile.ts';

/** What finishing the tutorial pays, once. It buys a first bonus. */
const TUTORIAL_REWARD = 100;

const CREDITS_PER_MINUTE = 12;
const DAY_MS = 86_400_000;
const WIN_BONUS = 150;
const RATES: Readonly<Record<Difficulty, number>> = { easy: 0.75, normal: 1, hard: 1.5 };

/** How a run went. */
export interface Result {
  readonly seconds: number;
  /** Of the whole crew. */
  readonly kills: number;
  readonly won: boolean;
  readonly difficulty: Difficulty;
  /** Its day, if it was a daily run. */
  readonly day?: string;
}

/** Kills count by their square root, so that a swarm of thousands is not the only way to earn. */
export function earningsOf({ seconds, kills, won, difficulty }: Result): number {
  const earned = (seconds / 60) * CREDITS_PER_MINUTE + 2 * Math.sqrt(kills) + (won ? WIN_BONUS : 0);
  return Math.floor(earned * RATES[difficulty]);
}

function plus(count: number, more: number): number {
  return Math.min(MAX_COUNT, count + more);
}

/** A later day replaces an earlier one. Within a day a win beats a loss, a faster win a slower, a longer loss a shorter. */
function beats(run: DailyBest, best: DailyBest | undefined): boolean {
  if (!best) return true;
  // A run can end just after midnight, but a best from further ahead was flown by a wrong clock.
  if (run.day !== best.day) return Date.parse(best.day) - Date.parse(run.day) !== DAY_MS;
  if (run.won !== best.won) return run.won;
  return run.won ? run.seconds < best.seconds : run.seconds > best.seconds;
}

/** The profile after a run. */
export function afterRun(profile: Profile, result: Result): Profile {
  const { day, seconds, kills, won } = result;
  const daily = day === undefined ? undefined : { day, seconds, kills, won };
  return {
    ...profile,
    credits: plus(profile.credits, earningsOf(result)),
    runs: plus(profile.runs, 1),
    wins: plus(profile.wins, Number(won)),
    ...(daily && beats(daily, profile.daily) && { daily }),
  };
}

/** The profile after the tutorial. */
export function afterTutorial(profile: Profile): Profile {
  if (profile.tutorialDone) return profile;
  return { ...profile, tutorialDone: true, credits: plus(profile.credits, TUTORIAL_REWARD) };
}
