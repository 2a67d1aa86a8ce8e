import {
  build,
  createSetup,
  type ContentRow,
  type Host,
  type LiveKey,
  type Trial,
  type TunableValues,
} from '@fourship/core/sim';
import type { ReadContent } from '@fourship/kit/console';
import { wholeRunTrial } from '../../shared/whole-run-trial.ts';
import { askGuides, readContent } from '../content/guides.ts';

/** The live content, less the rows that switches take out of either side, which no bot could be given. */
function sharedContent(host: Host, live: TunableValues, draft: TunableValues): ReadContent {
  const { sim } = host.get(build);
  const [content, ordinary] = [readContent(host, live), wholeRunTrial(sim)];
  if (!ordinary) return content;
  const [stock, ...sides] = [{}, live, draft].map(
    (tunables) => createSetup(sim, { ...ordinary, seed: 0, tunables, evenIfOff: true }).content,
  );
  const has = (tables: Partial<typeof stock>, key: string, id: string): boolean =>
    ((tables[key] ?? []) as ContentRow[]).some((row) => row.id === id);
  return (table) =>
    content(table).filter(({ id }) => !has(stock, table.key, id) || sides.every((side) => has(side, table.key, id)));
}

/** Gives each changed content key the trial that its table's guide has for the row, or marks it as one that bots miss. */
export function withRowTrials(
  host: Host,
  changed: readonly LiveKey[],
  live: TunableValues,
  draft: TunableValues,
): LiveKey[] {
  const content = sharedContent(host, live, draft);
  const isUnflown = ({ cell }: LiveKey): boolean =>
    cell !== undefined &&
    (askGuides(host, cell.table, ({ unflown }) => unflown) ?? []).includes(cell.path.split('.')[0]);
  const flown = changed.filter((key) => !isUnflown(key)).flatMap(({ cell }) => cell ?? []);

  function trialFor({ table, row }: NonNullable<LiveKey['cell']>): Trial | undefined {
    const paths = flown.filter((cell) => cell.table === table && cell.row === row).map(({ path }) => path);
    return askGuides(host, table, (guide) => {
      const found = content(guide.table).find(({ id }) => id === row);
      return found && guide.trial?.(found, paths, content);
    });
  }

  return changed.map((key) => {
    if (!key.cell) return key;
    return isUnflown(key) ? { ...key, viewOnly: true } : { ...key, trial: trialFor(key.cell) };
  });
}
