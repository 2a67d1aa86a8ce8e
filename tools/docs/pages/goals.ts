import { t } from '@fourship/kit/sim';
import type { GoalRow } from '@fourship/plugin-career/contract';
import type { Game } from '../game.ts';
import { sections, table, type Page } from '../markdown.ts';

/** Where each kind of thing that a goal unlocks has its name. */
const TABLES = {
  hull: 'survival.hulls',
  gun: 'survival.weapons',
  relic: 'relics.relics',
  link: 'links.links',
  sector: 'sectors.sectors',
  paint: 'career.paints',
} as const;

export function goalsPage({ rowsOf }: Game): Page {
  const goals = rowsOf('career.goals');

  function describeUnlock(unlock: string): string {
    const [kind, id] = unlock.split(':') as [keyof typeof TABLES, string];
    return `${rowsOf(TABLES[kind]).find((row) => row.id === id)?.name ?? id} (${kind})`;
  }

  const cells = ({ name, description, target, unlocks = [], credits }: GoalRow): string[] => [
    name,
    t(description, { target, minutes: target / 60, hours: target / 3600 }),
    [...unlocks.map(describeUnlock), ...(credits ? [`${credits} credits`] : [])].join(', '),
  ];

  return {
    path: 'players/goals.md',
    title: 'Goals',
    blocks: [
      `The ${goals.length} goals of [the career](progress.md#goals), and what each gives.`,
      ...sections(
        goals,
        ({ group }) => group,
        (group) => table(['Goal', 'Asks', 'Gives'], group.map(cells)),
      ),
    ],
  };
}
