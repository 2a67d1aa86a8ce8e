import type { Host } from '@fourship/core/sim';
import type { ReadContent } from '@fourship/kit/console';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useRowsOff } from '../switches/use-rows-off.ts';
import type { Sides } from './cell.tsx';
import { Grid } from './grid.tsx';
import { askGuides, readContent } from './guides.ts';
import { PasteBox, usePasting } from './pasting.tsx';
import { RowIcon } from './row-icon.tsx';
import { RowPlots } from './row-plots.tsx';
import { fieldSheets, sharedColumns, type ContentKey, type Line, type Sheet } from './sheets.ts';

interface TableProps {
  readonly host: Host;
  readonly keys: readonly ContentKey[];
  readonly whole: Sheet;
  /** Those that the search found. */
  readonly rows: readonly Line[];
  readonly sides: Sides;
  readonly hasPasteBox: boolean;
}

/** One table's grid, and under it the rest of the chosen row with its plots. */
export function TableView({ host, keys, whole, rows, sides, hasPasteBox }: TableProps): VNode {
  const table = whole.title;
  const [chosenId, setChosenId] = useState<string>();
  const chosen = rows.find(({ id }) => id === chosenId) ?? rows.at(0);
  const { paste, report } = usePasting(keys, sides);
  const useContent = (values: Sides['live']): ReadContent =>
    useMemo(() => readContent(host, values), [JSON.stringify(values)]);
  const [live, draft] = [useContent(sides.live), useContent(sides.usable)];
  const isOff = useRowsOff(host, sides.draft);
  const columns = useMemo(() => sharedColumns(whole), [whole]);
  const shown: Sheet = { ...whole, rows, columns };
  const headings = askGuides(host, table, (guide) => guide.headings) ?? {};

  const decorate = ({ id, label }: Line): VNode => (
    <>
      <RowIcon host={host} table={table} row={draft({ key: table }).find((row) => row.id === id)} content={draft} />
      {label}
      {isOff({ table, row: id }) && <span class="tag">off</span>}
    </>
  );

  function more(row: Line): VNode | undefined {
    const rest = whole.columns.flatMap((column) => (columns.includes(column) ? [] : (whole.keyAt(row, column) ?? [])));
    const edited = rest.filter(({ key }) => sides.draft[key] !== sides.live[key]).length;
    if (rest.length === 0) return undefined;
    return edited > 0 ? (
      <span class="edited">
        {edited} of {rest.length} more changed
      </span>
    ) : (
      <>{rest.length} more</>
    );
  }

  return (
    <div class={`table-view ${columns.length === 0 ? 'names-only' : ''}`}>
      <p class="muted about">{askGuides(host, table, ({ about }) => about)}</p>
      {hasPasteBox && <PasteBox onPaste={(text) => paste(text, { shown, whole, row: 0, column: 0 })} />}
      <Grid
        sheet={shown}
        whole={whole}
        sides={sides}
        onPaste={paste}
        choosing={{ chosen, choose: ({ id }) => setChosenId(id), decorate, more }}
      />
      {chosen && (
        <section class="chosen-row" aria-labelledby="chosen-heading">
          <h2 id="chosen-heading">
            {decorate(chosen)}
            <code>{`${table}.${chosen.id}`}</code>
          </h2>
          <div class="fields">
            {fieldSheets(whole, chosen, headings).map((sheet) => (
              <Grid key={`${chosen.id} ${sheet.title}`} sheet={sheet} sides={sides} onPaste={paste} />
            ))}
            <RowPlots host={host} table={table} row={chosen.id} live={live} draft={draft} />
          </div>
        </section>
      )}
      {report}
    </div>
  );
}
