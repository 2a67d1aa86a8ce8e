import { formatNumber, msg, t } from '@fourship/kit/sim';
import { PILOT_STATS, type PilotStat, type PilotStats } from './stats.ts';

const WORDS: Readonly<Record<PilotStat, string>> = {
  damage: msg('{amount} damage'),
  haste: msg('{amount} fire rate'),
  area: msg('{amount} area'),
  count: msg('{amount} {size, plural, one {shot} other {shots}}'),
  speed: msg('{amount} speed'),
  health: msg('{amount} health'),
  regen: msg('{amount} repair a second'),
  magnet: msg('{amount} gem pull'),
  armour: msg('{amount} armour'),
  drones: msg('{amount} {size, plural, one {drone} other {drones}}'),
  xp: msg('{amount} XP'),
  reaction: msg('{amount} reaction damage'),
  recharge: msg('{amount} recharge'),
};

/** The other stats are shares. */
const COUNTED: readonly PilotStat[] = ['count', 'health', 'regen', 'drones'];

/** Such as "+6%" or "−20". */
export function formatStat(stat: PilotStat, amount: number): string {
  const style = COUNTED.includes(stat) ? 'decimal' : 'percent';
  return formatNumber(amount, { style, signDisplay: 'always', maximumFractionDigits: 1 }).replace('-', '−');
}

/** Such as "+6% damage" or "−20 health". */
export function describeStat(stat: PilotStat, amount: number): string {
  return t(WORDS[stat], { amount: formatStat(stat, amount), size: Math.abs(amount) });
}

/** A line for each stat that a row changes, in a fixed order. */
export function describeStats(stats: Partial<PilotStats> = {}): string[] {
  return PILOT_STATS.flatMap((stat) => (stats[stat] ? describeStat(stat, stats[stat]) : []));
}
