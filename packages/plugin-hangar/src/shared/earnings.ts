import type { Difficulty } from '@fourship/plugin-survival/contract';
import type { DailyBest, PayItem, Prize, Profile } from '../contract/index.ts';
import { plus } from './profile.ts';

/** What finishing the tutorial pays, once. It buys a first bonus. */
const TUTORIAL_PRIZE: Prize = { id: 'tutorial', credits: 100 };

const CREDITS_PER_MINUTE = 12;
const DAY_MS = 86_400_000;
const WIN_BONUS = 150;
const RATES: Readonly<Record<Difficulty, number>> = { easy: 0.75, normal: 1, hard: 1.5 };
const RATE_PER_HEAT = 0.1;

/** How a run has gone. */
export interface Result {
  readonly seconds: number;
  /** Of the whole crew. */
  readonly kills: number;
  readonly won: boolean;
  readonly difficulty: Difficulty;
  readonly heat?: number;
}

/** Kills count by their square root, so that a swarm of thousands is not the only way to earn. */
export function itemsOf({ seconds, kills, won, difficulty, heat = 0 }: Result): PayItem[] {
  const timed = (seconds / 60) * CREDITS_PER_MINUTE;
  const fought = timed + 2 * Math.sqrt(kills);
  const earned = fought + (won ? WIN_BONUS : 0);
  const rated = earned * RATES[difficulty];
  // Each is the step from one rounded sum to the next, so that they add up to the last.
  const sums = [0, timed, fought, earned, rated, rated * (1 + heat * RATE_PER_HEAT)].map(Math.floor);
  return (['time', 'kills', 'win', 'difficulty', 'heat'] as const)
    .map((id, at) => ({ id, credits: sums[at + 1] - sums[at] }))
    .filter(({ credits }) => credits !== 0);
}

/** What some items come to. */
export function sumOf(items: readonly { readonly credits: number }[]): number {
  return items.reduce((sum, { credits }) => sum + credits, 0);
}

/** Adds credits, and notes that they came from `source`. */
export function earn(profile: Profile, source: string, credits: number): Profile {
  if (credits <= 0) return profile;
  const earned = { ...profile.earned, [source]: plus(profile.earned[source] ?? 0, credits) };
  return { ...profile, credits: plus(profile.credits, credits), earned };
}

/** Pays a prize, unless the profile has had it. */
export function claim(profile: Profile, { id, credits }: Prize): Profile {
  return Object.hasOwn(profile.earned, id) ? profile : earn(profile, id, credits);
}

/** A later day replaces an earlier one. Within a day a win beats a loss, a faster win a slower, a longer loss a shorter. */
function beats(run: DailyBest, best: DailyBest): boolean {
  // A run can end just after midnight, but a best from further ahead was flown by a wrong clock.
  if (run.day !== best.day) return Date.parse(best.day) - Date.parse(run.day) !== DAY_MS;
  if (run.won !== best.won) return run.won;
  return run.won ? run.seconds < best.seconds : run.seconds > best.seconds;
}

/** The profile after a daily run. */
export function afterDaily(profile: Profile, daily: DailyBest): Profile {
  return !profile.daily || beats(daily, profile.daily) ? { ...profile, daily } : profile;
}

/** The profile after the tutorial. */
export function afterTutorial(profile: Profile): Profile {
  return profile.tutorialDone ? profile : { ...claim(profile, TUTORIAL_PRIZE), tutorialDone: true };
}
