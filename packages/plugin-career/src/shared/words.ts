import { clockTime, ticksIn } from '@fourship/core/sim';
import { formatList, formatNumber, t } from '@fourship/kit/sim';
import type { GoalRow } from '../contract/index.ts';
import { needsCrew, type Content } from './content.ts';

const HOUR = 3600;
/** A notice is read in flight, so it names no more goals than this. */
const MOST_ANNOUNCED = 3;

/** What a goal asks. A plugin's description that is no well-formed message is shown as it is. */
export function describeGoal({ description, target }: GoalRow): string {
  const rounded = (value: number): number => Math.round(value * 10) / 10;
  try {
    return t(description, { target, minutes: rounded(target / 60), hours: rounded(target / HOUR) });
  } catch {
    return t(description);
  }
}

/** Such as "Relic: Vow". */
function describeThing({ things }: Content, ref: string): string {
  const thing = things.get(ref);
  return thing ? t('{kind}: {name}', { kind: t(thing.label), name: t(thing.row.name) }) : ref;
}

/** What a goal gives. */
export function describeRewards(content: Content, { unlocks = [], credits }: GoalRow): string[] {
  return [
    ...unlocks.map((ref) => describeThing(content, ref)),
    ...(credits ? [t('{credits, plural, one {# credit} other {# credits}}', { credits })] : []),
  ];
}

/** Such as "1:10 / 2:00". */
export function describeProgress({ unit, target }: GoalRow, value: number): string {
  if (unit === 'percent') return formatNumber(value / target, { style: 'percent' });
  const write = (amount: number): string => {
    if (unit !== 'seconds') return formatNumber(amount, { notation: target >= 1e5 ? 'compact' : 'standard' });
    if (target < HOUR) return clockTime(ticksIn(amount));
    return formatNumber(Math.floor(amount / 360) / 10, { style: 'unit', unit: 'hour', unitDisplay: 'narrow' });
  };
  return t('{value} / {target}', { value: write(value), target: write(target) });
}

/** What opens something, by the goal that a lone pilot can reach. */
export function describeOpeners(openers: readonly GoalRow[]): string | undefined {
  const goal = openers.find((each) => !needsCrew(each));
  return goal && describeGoal(goal);
}

/** One notice for the goals that have just been reached. */
export function announce(content: Content, reached: readonly GoalRow[]): string {
  if (reached.length > MOST_ANNOUNCED) return t('{count} goals reached.', { count: reached.length });
  const names = formatList(reached.map(({ name }) => t(name)));
  const rewards = reached.flatMap((goal) => describeRewards(content, goal)).join(' · ');
  return t('{count, plural, one {Goal} other {Goals}} reached: {names}. {rewards}', {
    count: reached.length,
    names,
    rewards,
  });
}
