import {
  describeStat,
  type NamedRow,
  type PilotStat,
  type PilotStats,
  type ReactionRow,
  type WeaponRow,
} from '@fourship/plugin-survival/contract';
import type { Game } from '../game.ts';
import { table, type Page } from '../markdown.ts';

const describeStats = (stats: Partial<PilotStats> = {}): string =>
  Object.entries(stats)
    .map(([stat, amount]) => describeStat(stat as PilotStat, amount))
    .join(', ');

function describeReaction({ damage, radius, freeze, push = 0 }: ReactionRow): string {
  const effects = [
    `${damage} damage ${radius > 0 ? `within ${radius} units` : 'to one enemy'}`,
    freeze && `freezes for ${freeze} s`,
    push > 0 && 'throws enemies apart',
    push < 0 && 'pulls enemies together',
  ];
  return effects.filter(Boolean).join(', and ');
}

export function gearPage({ rowsOf }: Game): Page {
  const weapons = rowsOf('survival.weapons');
  const passives = rowsOf('survival.passives');

  function sourceOf(kind: string, { id, price }: NamedRow & { price?: number }): string {
    const goals = rowsOf('career.goals').filter(({ unlocks }) => unlocks?.includes(`${kind}:${id}`));
    if (goals.length > 0) return `Goal: ${goals.map(({ name }) => name).join(', or ')}`;
    return price ? `${price} credits` : 'Free';
  }

  function describeEvolution({ id }: WeaponRow): string | undefined {
    const evolved = weapons.find(({ evolves }) => evolves?.weapon === id);
    const passive = passives.find((row) => row.id === evolved?.evolves?.passive);
    return evolved && `With ${passive?.name}: **${evolved.name}**. ${evolved.description}`;
  }

  const weaponTable = (kind: 'gun' | 'weapon'): string =>
    table(
      ['Name', 'Element', 'Does', 'Evolution', 'How to get it'],
      weapons
        .filter(({ aimed, evolves }) => !evolves && Boolean(aimed) === (kind === 'gun'))
        .map((row) => [row.name, row.element, row.description, describeEvolution(row), sourceOf(kind, row)]),
    );

  const perkTable = (kind: string, key: 'relics.relics' | 'links.links'): string =>
    table(
      ['Name', 'Rarity', 'Does', 'How to get it'],
      rowsOf(key).map((row) => [
        row.name,
        row.rarity ?? 'common',
        row.stats ? `${row.description} (${describeStats(row.stats)})` : row.description,
        sourceOf(kind, row),
      ]),
    );

  return {
    path: 'players/gear.md',
    title: 'Hulls, weapons and cards',
    blocks: [
      'Everything that a pilot can fly and carry, as the game ships. [The rules](rules.md) say how it fits together.',
      '## Hulls',
      table(
        ['Name', 'Does', 'Stats', 'How to get it'],
        rowsOf('survival.hulls').map((row) => [
          row.name,
          row.description,
          describeStats(row.stats),
          sourceOf('hull', row),
        ]),
      ),
      '## Guns',
      weaponTable('gun'),
      '## Automatic weapons',
      weaponTable('weapon'),
      '## Passives',
      table(
        ['Name', 'Each level gives', 'Levels'],
        passives.map(({ name, stats, maxLevel }) => [name, describeStats(stats), maxLevel]),
      ),
      '## Reactions',
      table(
        ['Name', 'Elements', 'At level 1'],
        rowsOf('survival.reactions').map((row) => [row.name, row.elements.join(' and '), describeReaction(row)]),
      ),
      '## Relics',
      perkTable('relic', 'relics.relics'),
      '## Links',
      perkTable('link', 'links.links'),
    ],
  };
}
