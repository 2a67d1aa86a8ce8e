import type { TickContext } from '@fourship/core/sim';
import { formatNumber, msg, t, type BreakdownRow, type Figure, type PilotDetails } from '@fourship/kit/sim';
import { Cause, PILOT_STATS } from '../contract/index.ts';
import { PILOT_LINES } from './cards/describe-card.ts';
import { outfitOf } from './pilots/outfit.ts';
import { scoreOf } from './score.ts';
import { Tally } from './state.ts';
import { thisWorld, type World } from './world.ts';

/** What survival counts. */
export const FIGURES: readonly Figure[] = [
  {
    id: 'score',
    label: msg('Score'),
    phrase: msg('{count, plural, one {# point} other {# points}}'),
    of: 'run',
    shownIn: ['results'],
    read: scoreOf,
  },
  {
    id: 'level',
    label: msg('Level'),
    phrase: msg('Level {count}'),
    of: 'pilot',
    read: ({ get }, slot) => get(thisWorld).ships[slot].level,
  },
  {
    id: 'kills',
    label: msg('Kills'),
    phrase: msg('{count, plural, one {# kill} other {# kills}}'),
    of: 'pilot',
    read: ({ get }, slot) => get(thisWorld).ships[slot].kills,
  },
  {
    id: 'hp',
    label: msg('Health'),
    of: 'pilot',
    gauge: true,
    shownIn: ['console'],
    read: ({ get }, slot) => get(thisWorld).ships[slot].hp,
  },
  {
    id: 'enemies',
    label: msg('Enemies'),
    phrase: msg('{count, plural, one {# enemy} other {# enemies}}'),
    of: 'run',
    gauge: true,
    shownIn: ['console', 'status'],
    read: ({ get }) => get(thisWorld).enemies.count,
  },
  {
    id: 'peakEnemies',
    label: msg('Most enemies'),
    phrase: msg('{count, plural, one {# enemy} other {# enemies}} at the peak'),
    of: 'run',
    shownIn: ['results'],
    read: ({ get }) => Math.max(get(thisWorld).progress.peakEnemies, get(thisWorld).enemies.count),
  },
  {
    id: 'bosses',
    label: msg('Bosses'),
    of: 'run',
    gauge: true,
    shownIn: [],
    mark: msg('Boss at {time}'),
    read: ({ get }) => get(thisWorld).bosses.count,
  },
];

function causeOf({ catalogue }: World, cause: number): string {
  if (cause === Cause.shelling) return t('Shelling, for keeping still');
  return cause === Cause.hazard ? t('A hazard') : t(catalogue.enemies.rows[cause].name);
}

/** The damage that a pilot did with anything but a weapon. */
export function otherDamage(world: World, slot: number): BreakdownRow[] {
  const { damage } = world.builds[slot];
  const lines = {
    [t('Drone damage')]: Tally.drones,
    [t('Reaction damage')]: Tally.reactions,
    [t('Other damage')]: Tally.other,
  };
  return Object.entries(lines)
    .filter(([, line]) => damage[line] > 0)
    .map(([label, line]) => ({ label, value: Math.round(damage[line]) }));
}

/** A pilot's damage by source, and the rest of their build. */
export function detailPilot({ get }: TickContext, slot: number): Required<PilotDetails> {
  const world = get(thisWorld);
  const { hp, hull, downedBy } = world.ships[slot];
  const { damage } = world.builds[slot];
  const { weapons, passives, perks, stats, maxHp } = outfitOf(world, slot);
  const byWeapon = weapons.map(({ row, level, tally }) => ({
    label: t(row.name),
    note: level > 0 ? formatNumber(level) : undefined,
    value: Math.round(damage[tally]),
  }));
  return {
    breakdown: { headings: [t('Weapon'), t('Damage')], rows: [...byWeapon, ...otherDamage(world, slot)] },
    lines: [
      ...(hp > 0 || downedBy === Cause.nothing ? [] : [{ label: t('Downed by'), value: causeOf(world, downedBy) }]),
      { label: t('Hull'), value: t(world.catalogue.hulls.rows[hull].name) },
      { label: t('Health'), value: t('{hp, number} / {most, number}', { hp: Math.ceil(hp), most: Math.round(maxHp) }) },
      ...passives.map(({ row, level }) => ({ label: t(row.name), value: t('Level {count}', { count: level }) })),
      ...perks.map(({ row, kind }) => ({ label: t(row.name), value: t(kind.label) })),
      ...PILOT_STATS.filter((stat) => stat !== 'health' && stats[stat] !== 0).map((stat) => {
        const [label, show] = PILOT_LINES[stat];
        return { label: t(label), value: show(stats[stat]) };
      }),
    ],
  };
}
