import { changesBetween } from '../../shared/changes.ts';
import type { Revision } from '../../shared/overrides.ts';
import { toCsv } from '../parts/csv.ts';

/** One row for each value that a revision changed. An empty `from` or `to` is the default. `history` is newest first. */
export function historyCsv(history: readonly Revision[]): string {
  const rows = history.flatMap(({ revision, at, note, values }, index) => {
    const changes = changesBetween(history.at(index + 1)?.values ?? {}, values);
    const cells = changes.map(({ key, from, to }) => [key, from ?? '', to ?? '']);
    return (cells.length > 0 ? cells : [['', '', '']]).map((change) => [revision, at, note, ...change]);
  });
  return toCsv([['revision', 'at', 'note', 'key', 'from', 'to'], ...rows]);
}
