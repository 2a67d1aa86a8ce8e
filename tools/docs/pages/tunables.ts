import { tunablesOf, type Tunable } from '@fourship/core/sim';
import type { MechanicRow } from '@fourship/plugin-survival/contract';
import type { Game } from '../game.ts';
import { code, sections, table, type Page } from '../markdown.ts';

const cells = ({ key, label, description, unit, default: usual, min, max, integer, viewOnly }: Tunable): string[] => [
  code(key),
  String(usual),
  `${min} to ${max}${integer ? ', whole' : ''}`,
  unit,
  `**${label}.** ${description}${viewOnly ? ' It changes only the picture.' : ''}`,
];

const describeParams = ({ params = {} }: MechanicRow): string =>
  Object.entries(params)
    .map(([name, value]) => `${code(name)} ${JSON.stringify(value)}`)
    .join(', ');

export function tunablesPage({ sim, rowsOf }: Game): Page {
  const tunables = tunablesOf(sim).sort((a, b) => a.group.localeCompare(b.group, 'en'));
  return {
    path: 'designers/tunables.md',
    title: 'Tunables',
    blocks: [
      `The ${tunables.length} rule constants that can be changed without a new build: in [the console](README.md), or for one run with ${code('fourship sim --set KEY=VALUE')}.`,
      ...sections(
        tunables,
        ({ group }) => group,
        (group) => table(['Key', 'Default', 'Bounds', 'Unit', 'What it does'], group.map(cells)),
      ),
      '## Mechanics',
      `These are [content keys](live-values.md#content-keys), so they apply from the next run. Each is ${code('survival.mechanics.ROW.params.NAME')}.`,
      table(
        ['Row', 'Defaults'],
        rowsOf('survival.mechanics').map((row) => [code(row.id), describeParams(row)]),
      ),
    ],
  };
}
