import { createRandom } from '@fourship/core/sim';
import type { Profile } from '@fourship/plugin-hangar/contract';
import { Button } from '@fourship/plugin-survival/contract';
import type { GoalRow } from '../contract/index.ts';
import { careerOf } from '../shared/career.ts';
import { needsCrew, partsOf, thingsOf, type Content } from '../shared/content.ts';
import { HOME_SECTOR, topHeatIn } from '../shared/ladder.ts';
import { isUsable, isWithinReach } from '../shared/progress.ts';

const CHOICES = ['mode', 'sector', 'hull', 'gun', 'difficulty'] as const;

/** What a bot can keep its hands off, by the measure that counts it. */
const BUTTONS: Readonly<Partial<Record<string, number>>> = { warps: Button.warp, decoys: Button.decoy };

/** How a bot sets out. */
export interface Plan extends Partial<Record<(typeof CHOICES)[number], string>> {
  readonly heat: number;
  /** The bits of the buttons that it does without. */
  readonly forgone: number;
  /** The ids of the goals that it is for. */
  readonly aims: readonly string[];
}

type Wishes = Partial<Record<string, string>>;

const wishesOf = ({ when = [] }: GoalRow): Wishes =>
  Object.fromEntries(when.map(partsOf).filter(([kind]) => CHOICES.some((choice) => choice === kind)));

const forgoneFor = ({ atMost = {} }: GoalRow): number =>
  Object.keys(atMost).reduce((bits, name) => bits | (BUTTONS[name] ?? 0), 0);

/** It makes a run harder, so a run takes on only one such goal. */
const isHandicap = (goal: GoalRow): boolean =>
  forgoneFor(goal) > 0 || goal.atLeast?.heat !== undefined || wishesOf(goal).difficulty !== undefined;

/**
 * Sets out as a player who reads the goals would: for the one that it has tried least, and for any others that fit the
 * same run. It flies alone, and knows no way of playing but leaving a button alone.
 */
export function planRun(content: Content, profile: Profile, tries: ReadonlyMap<string, number>, seed: number): Plan {
  const career = careerOf(profile);
  const wanted = content.goals
    .filter((goal) => !career.reached.includes(goal.id) && !needsCrew(goal) && isWithinReach(content, profile, goal))
    .filter((goal) => Object.keys(wishesOf(goal)).length > 0 || forgoneFor(goal) > 0)
    .sort((a, b) => (tries.get(a.id) ?? 0) - (tries.get(b.id) ?? 0));
  const aims: GoalRow[] = [];
  let wishes: Wishes = {};
  for (const goal of wanted) {
    const more = wishesOf(goal);
    const clashes = Object.entries(more).some(([kind, id]) => (wishes[kind] ?? id) !== id);
    if (clashes || (isHandicap(goal) && aims.length > 0)) continue;
    wishes = { ...wishes, ...more };
    aims.push(goal);
  }

  const chance = createRandom(seed, 'career.plan');
  const heat = Math.max(0, ...aims.map(({ atLeast }) => atLeast?.heat ?? 0));
  const anyOpen = (kind: string, fits: (id: string) => boolean = () => true): string | undefined => {
    const open = thingsOf(content, kind).filter(({ ref, row }) => fits(row.id) && isUsable(content, profile, ref));
    return open.length > 0 ? chance.pick(open).row.id : undefined;
  };
  const mode = wishes.mode ?? 'mission';
  const sector = wishes.sector ?? anyOpen('sector', (id) => topHeatIn(career, id) >= heat);
  const top = content.things.has('heat:1') && mode === 'mission' ? topHeatIn(career, sector ?? HOME_SECTOR) : 0;
  // Once it has tried everything that this run is for, it also climbs the ladder, every other time.
  const climbs = aims.every((goal) => tries.has(goal.id) && !isHandicap(goal)) && profile.runs % 2 === 1;
  const rungs = thingsOf(content, 'heat').length - 1;
  return {
    mode,
    sector,
    hull: wishes.hull ?? anyOpen('hull'),
    gun: wishes.gun ?? anyOpen('gun'),
    difficulty: wishes.difficulty,
    heat: Math.max(0, Math.min(top, rungs, climbs ? top : heat)),
    forgone: aims.reduce((bits, goal) => bits | forgoneFor(goal), 0),
    aims: aims.map(({ id }) => id),
  };
}
