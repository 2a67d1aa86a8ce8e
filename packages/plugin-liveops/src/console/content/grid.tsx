import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Cell, type Sides } from './cell.tsx';
import type { PasteTarget } from './read-paste.ts';
import type { ContentKey, Line, Sheet } from './sheets.ts';

interface GridProps {
  readonly sheet: Sheet;
  /** What pasted names may reach, where that is more than the sheet. */
  readonly whole?: Sheet;
  readonly sides: Sides;
  readonly onPaste: (text: string, target: PasteTarget) => void;
  /** For a table's own grid, whose rows can be chosen. */
  readonly choosing?: {
    readonly chosen: Line | undefined;
    readonly choose: (row: Line) => void;
    readonly decorate: (row: Line) => ComponentChildren;
    /** What follows a row's cells. */
    readonly more: (row: Line) => ComponentChildren;
  };
}

/** A row's heading is column −1. */
interface Spot {
  readonly row: number;
  readonly column: number;
}

/** Which way a key moves. In a cell that is being typed in, left and right belong to the text until it ends. */
function wayOf({ key, shiftKey, altKey, ctrlKey, metaKey, target }: KeyboardEvent): Spot | undefined {
  const input = target instanceof HTMLInputElement ? target : undefined;
  if (altKey || ctrlKey || metaKey) return undefined;
  if (key === 'Enter' && input) return { row: shiftKey ? -1 : 1, column: 0 };
  if (shiftKey) return undefined;
  if (key === 'ArrowUp' || key === 'ArrowDown') return { row: key === 'ArrowUp' ? -1 : 1, column: 0 };
  if (key === 'ArrowLeft' && !input?.selectionStart) return { row: 0, column: -1 };
  if (key === 'ArrowRight' && input?.selectionEnd === input?.value.length) return { row: 0, column: 1 };
  return undefined;
}

function describe({ key, min, max, integer, default: stock }: ContentKey, { live }: Sides): VNode {
  return (
    <>
      {integer && 'Whole, '}
      {min} to {max} · default {stock} · live {live[key] ?? stock}
    </>
  );
}

/** A sheet of numbers that is edited like a spreadsheet's. */
export function Grid({ sheet, whole = sheet, sides, onPaste, choosing }: GridProps): VNode {
  const { title, rows, columns, keyAt } = sheet;
  const body = useRef<HTMLTableSectionElement>(null);
  const [focused, setFocused] = useState<Spot>();
  const [faults, setFaults] = useState<Readonly<Record<string, string | undefined>>>({});
  const keyIn = ({ row, column }: Spot): ContentKey | undefined =>
    row < rows.length && column >= 0 && column < columns.length ? keyAt(rows[row], columns[column]) : undefined;
  const isControl = (spot: Spot): boolean =>
    spot.column < 0 ? Boolean(choosing) && spot.row < rows.length : Boolean(keyIn(spot));
  const spots = rows.flatMap((_, row) => [-1, ...columns.keys()].map((column) => ({ row, column })));
  const tabStop = focused && isControl(focused) ? focused : spots.find(isControl);
  const isTabStop = (row: number, column: number): boolean => tabStop?.row === row && tabStop.column === column;
  const current = focused && keyIn(focused);

  /** Cells that a row lacks are jumped over. */
  function move(event: KeyboardEvent, from: Spot): void {
    const way = wayOf(event);
    if (!way) return;
    event.preventDefault();
    const steps = (to: Spot): number => (to.row - from.row) * way.row + (to.column - from.column) * way.column;
    const ahead = spots.filter(
      (to) => (way.row === 0 ? to.row === from.row : to.column === from.column) && steps(to) > 0,
    );
    const next = ahead.sort((a, b) => steps(a) - steps(b)).find(isControl);
    if (next) body.current?.rows[next.row].cells[next.column + 1].querySelector<HTMLElement>('input, button')?.focus();
  }

  function paste(event: ClipboardEvent, { row, column }: Spot): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    // One number goes into the field as if it were typed.
    if (column >= 0 && !/[\t\n\r;|]|,.*,/.test(text.trim())) return;
    event.preventDefault();
    (event.target as HTMLElement).blur();
    onPaste(text, { shown: sheet, whole, row, column: Math.max(0, column) });
    (event.target as HTMLElement).focus();
  }

  const handlersAt = (spot: Spot): object => ({
    onKeyDown: (event: KeyboardEvent) => move(event, spot),
    onPaste: (event: ClipboardEvent) => paste(event, spot),
    onFocusIn() {
      setFocused(spot);
      choosing?.choose(rows[spot.row]);
    },
  });

  return (
    <div class={`sheet ${choosing ? 'of-table' : ''}`}>
      <div class="cells">
        <table aria-label={title}>
          <thead>
            <tr>
              <th scope="col">{choosing ? 'Row' : title.slice(title.lastIndexOf(':') + 2)}</th>
              {columns.map(({ id, label }) => (
                <th key={id} scope="col" class="number">
                  <small>{label.slice(0, label.lastIndexOf('.') + 1)}</small>
                  {label.slice(label.lastIndexOf('.') + 1)}
                </th>
              ))}
              {choosing && <td />}
            </tr>
          </thead>
          <tbody ref={body}>
            {rows.map((line, row) => (
              <tr key={line.id} class={line === choosing?.chosen ? 'chosen' : ''}>
                <th scope="row" {...handlersAt({ row, column: -1 })}>
                  {choosing ? (
                    <button
                      aria-current={line === choosing.chosen}
                      tabIndex={isTabStop(row, -1) ? 0 : -1}
                      onClick={() => choosing.choose(line)}
                    >
                      {choosing.decorate(line)}
                    </button>
                  ) : (
                    line.label
                  )}
                </th>
                {columns.map((heading, column) => {
                  const contentKey = keyAt(line, heading);
                  return (
                    <td key={heading.id} {...handlersAt({ row, column })}>
                      {contentKey && (
                        <Cell
                          key={contentKey.key}
                          contentKey={contentKey}
                          sides={sides}
                          isTabStop={isTabStop(row, column)}
                          onFault={(key, fault) => setFaults((known) => ({ ...known, [key]: fault }))}
                        />
                      )}
                    </td>
                  );
                })}
                {choosing && (
                  <td class="more" onClick={() => choosing.choose(line)}>
                    {choosing.more(line)}
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="facts muted">{current && describe(current, sides)}</p>
      {Object.entries(faults).map(
        ([key, fault]) =>
          fault && (
            <p key={key} role="alert">
              {fault}
            </p>
          ),
      )}
    </div>
  );
}
