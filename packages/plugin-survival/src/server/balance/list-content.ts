import { createRun, createSetup, type ContentRow, type SimPlugin, type TunableValues } from '@fourship/core/sim';
import { perkKinds, weapons } from '../../contract/index.ts';
import type { Cards } from './figures.ts';

/** What a report covers. A build with no table of sectors has one place, which needs no name. */
export function listContent(
  plugins: readonly SimPlugin[],
  tunables?: TunableValues,
): { readonly sectors: readonly (string | undefined)[]; readonly cards: Cards } {
  const run = createRun(plugins, createSetup(plugins, { seed: 1, scenario: 'mission', tunables }));
  const idsOf = (rows: readonly ContentRow[]): string[] => rows.map(({ id }) => id);
  const sectors = Object.entries(run.setup.content).flatMap(([key, rows]) =>
    key.endsWith('.sectors') ? idsOf(rows as readonly ContentRow[]) : [],
  );
  return {
    sectors: sectors.length > 0 ? sectors : [undefined],
    cards: {
      weapons: idsOf(run.content(weapons).filter(({ aimed, evolves }) => !aimed && !evolves)),
      perks: run.all(perkKinds).flatMap(({ table }) => idsOf(run.content(table))),
    },
  };
}
