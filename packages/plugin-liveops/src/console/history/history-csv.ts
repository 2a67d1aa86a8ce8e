import { changesBetween, overlayChanges } from '../../shared/changes.ts';
import type { Revision } from '../../shared/history.ts';
import type { Overlay } from '../../shared/overlays.ts';
import { toCsv } from '../parts/csv.ts';

type Cell = string | number;
type Change = [key: string, from: Cell, to: Cell, overlay: string];

function changedValues(before: Overlay['values'] = {}, after: Overlay['values'] = {}, overlay = ''): Change[] {
  return changesBetween(before, after).map(({ key, from, to }) => [key, from ?? '', to ?? '', overlay]);
}

function changesIn(before: Revision | undefined, after: Revision): Change[] {
  const ofOverlays = overlayChanges(before?.overlays, after.overlays).flatMap(({ name, from, to }) => [
    ...(['share', 'from', 'until'] as const).map((field): Change => [
      field,
      from?.[field] ?? '',
      to?.[field] ?? '',
      name,
    ]),
    ...changedValues(from?.values, to?.values, name),
  ]);
  const message: Change = ['message', before?.message ?? '', after.message ?? '', ''];
  return [...changedValues(before?.values, after.values), ...ofOverlays, message].filter(([, from, to]) => from !== to);
}

/** One row for each thing that a revision changed. An empty `from` or `to` is the default. `history` is newest first. */
export function historyCsv(history: readonly Revision[]): string {
  const rows = history.flatMap((entry, index) => {
    const { revision, at, note, by } = entry;
    const changes = changesIn(history.at(index + 1), entry);
    return (changes.length > 0 ? changes : [['', '', '', '']]).map((change) => [revision, at, note, ...change, by]);
  });
  return toCsv([['revision', 'at', 'note', 'key', 'from', 'to', 'overlay', 'by'], ...rows]);
}
