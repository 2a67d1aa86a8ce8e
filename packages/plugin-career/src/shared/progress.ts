import type { Profile } from '@fourship/plugin-hangar/contract';
import type { GoalRow } from '../contract/index.ts';
import { careerOf, type Career } from './career.ts';
import { needsCrew, partsOf, type Content } from './content.ts';
import { HOME_SECTOR, topHeatIn, winsOf } from './ladder.ts';

/** A lifelong measure. A few are read off the profile, and the rest are the totals of a run's counts. */
function lifelongValue(profile: Profile, career: Career, measure: string): number {
  const [name, heat] = partsOf(measure);
  const distinct = (field: 'sector' | 'hull'): number =>
    new Set(winsOf(career).flatMap((win) => (win.heat >= Number(heat) ? win[field] : []))).size;
  if (name === 'sectors-won') return distinct('sector');
  if (name === 'hulls-won') return distinct('hull');
  if (name === 'runs') return profile.runs;
  if (name === 'met') return career.met.length;
  if (name === 'goals') return career.reached.length;
  return career.totals[measure] ?? 0;
}

/** How far a career has come towards a goal, up to its target. */
export function progressOf(profile: Profile, goal: GoalRow, career: Career = careerOf(profile)): number {
  if (career.reached.includes(goal.id)) return goal.target;
  const value = goal.lifelong ? lifelongValue(profile, career, goal.measure) : (career.progress[goal.id] ?? 0);
  return Math.min(goal.target, Math.floor(value));
}

/** The goals that would unlock a thing, if it is locked. What the profile owns never is. */
export function openersOf(content: Content, profile: Profile, ref: string): readonly GoalRow[] {
  const [kind, id] = partsOf(ref);
  const openers = content.openers.get(ref) ?? [];
  const isOwned =
    (kind === 'hull' && profile.hulls.includes(id)) ||
    (kind === 'gun' && (profile.weapons.includes(id) || profile.gun === id));
  return isOwned || openers.some((goal) => careerOf(profile).reached.includes(goal.id)) ? [] : openers;
}

/** The refs of everything that a profile has yet to unlock. */
export function lockedIn(content: Content, profile: Profile): string[] {
  return [...content.openers.keys()].filter((ref) => openersOf(content, profile, ref).length > 0);
}

/** The ids of the perks that a profile's pilots are not dealt. */
export function barredPerksOf(content: Content, profile: Profile): string[] {
  return lockedIn(content, profile)
    .map(partsOf)
    .flatMap(([kind, id]) => (content.perkKinds.has(kind) ? id : []));
}

/** The highest heat that is open to a goal, in its own sector or in any. */
function topHeatFor({ when = [] }: GoalRow, career: Career): number {
  const named = when.map(partsOf).find(([kind]) => kind === 'sector')?.[1];
  const sectors = named === undefined ? [HOME_SECTOR, ...winsOf(career).map(({ sector }) => sector)] : [named];
  return Math.max(...sectors.map((sector) => topHeatIn(career, sector)));
}

/** Whether a thing is unlocked and, if it is a hull for sale, bought. */
export function isUsable(content: Content, profile: Profile, ref: string): boolean {
  const { kind, row } = content.things.get(ref) ?? {};
  const isUnbought = kind === 'hull' && row && 'price' in row && Boolean(row.price) && !profile.hulls.includes(row.id);
  return !isUnbought && openersOf(content, profile, ref).length === 0;
}

/** Whether the profile can set out for it now: it has the hull, the gun, the sector and the heat. */
export function isWithinReach(content: Content, profile: Profile, goal: GoalRow): boolean {
  const hasAll = (goal.when ?? []).every((ref) => isUsable(content, profile, ref));
  return hasAll && (goal.atLeast?.heat ?? 0) <= topHeatFor(goal, careerOf(profile));
}

/** The goals still to reach that a crew of this size can set out for, nearest first. No two have one measure. */
export function nearestGoals(content: Content, profile: Profile, crew: number): GoalRow[] {
  const { reached } = careerOf(profile);
  const share = (goal: GoalRow): number => progressOf(profile, goal) / goal.target;
  return content.goals
    .filter(
      (goal) => !reached.includes(goal.id) && (crew > 1 || !needsCrew(goal)) && isWithinReach(content, profile, goal),
    )
    .sort((a, b) => share(b) - share(a))
    .filter((goal, at, all) => all.findIndex(({ measure }) => measure === goal.measure) === at);
}
