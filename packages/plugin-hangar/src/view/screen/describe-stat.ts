import type { PilotStat } from '@fourship/plugin-survival/contract';

/** What each stat is called. Those marked `%` are shares. */
const NAMES: Readonly<Record<PilotStat, string>> = {
  damage: '% damage',
  haste: '% fire rate',
  area: '% area',
  count: ' shots',
  speed: '% speed',
  health: ' health',
  regen: ' repair a second',
  magnet: '% gem pull',
  armour: '% armour',
  drones: ' drones',
  xp: '% XP',
  reaction: '% reaction damage',
  recharge: '% recharge',
};

/** Such as "+6% damage" or "−20 health". */
export function describeStat(stat: PilotStat, amount: number): string {
  const name = NAMES[stat];
  const size = Number(Math.abs(name.startsWith('%') ? amount * 100 : amount).toFixed(1));
  return `${amount < 0 ? '−' : '+'}${size}${size === 1 ? name.replace(/s$/, '') : name}`;
}
