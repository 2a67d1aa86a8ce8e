import { checkTunables, FourshipError, messageOf, type TunableValues } from '@fourship/core/sim';
import { formatList } from '@fourship/kit/sim';
import { COMMENT } from '../../shared/spreadsheets.ts';
import { readTypedNumber, refuseIfThousands } from '../../shared/typed-number.ts';
import { cutPaste, looksNumeric, type PastedLine } from './pasted-lines.ts';
import type { ContentKey, Line, Sheet } from './sheets.ts';

/** Where text is pasted. */
export interface PasteTarget {
  /** A block of numbers goes into these cells, from the one at `row` and `column`. */
  readonly shown: Sheet;
  readonly row: number;
  readonly column: number;
  /** Names are looked up here, so they also reach what is not on show. */
  readonly whole: Sheet;
}

/** What a paste sets. It sets nothing if it has faults. */
export interface Paste {
  readonly values: TunableValues;
  /** A sentence for each bad cell. */
  readonly faults: readonly string[];
  /** What was passed over or assumed. */
  readonly remarks: readonly string[];
}

/** One pasted cell, and the number that it is for or the reason that there is none. */
interface Placed {
  readonly line: number;
  readonly text: string;
  readonly place: ContentKey | string;
}

const QUOTED_LENGTH = 40;

const isBlank = (cell: string | undefined): boolean => /^[-–—]?$/.test(cell ?? '');
const quote = (text: string): string => `"${text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text}"`;
/** Without case, punctuation or a unit in brackets. */
const bare = (text: string): string => text.toLowerCase().replace(/\s[([].*[)\]]$|[^\p{L}\p{N}]/gu, '');

/** The lines that a name fits best. A number is never a name, since lists count from 0 and people from 1. */
function named(name: string, ...sets: (readonly Line[])[]): Line[] {
  if (bare(name) === '' || looksNumeric(name)) return [];
  const fits: ((line: Line) => boolean)[] = [
    ({ id }) => id === name,
    ({ id }) => bare(id) === bare(name),
    ({ label }) => bare(label) === bare(name),
    ({ id }) => bare(id.slice(id.lastIndexOf('.') + 1)) === bare(name),
  ];
  return fits.flatMap((fit) => sets.map((lines) => lines.filter(fit))).find((found) => found.length > 0) ?? [];
}

const ambiguity = (name: string, lines: readonly Line[]): string =>
  `${quote(name)} could be ${formatList(
    lines.slice(0, 4).map(({ id }) => id),
    'disjunction',
  )}: write one of those.`;

function placeAt(sheet: Sheet, row: Line | undefined, column: Line | undefined, text: string): Placed['place'] {
  if (!row) return `${quote(text)} falls below the last row.`;
  if (!column) return `${quote(text)} falls beyond the last column.`;
  return sheet.keyAt(row, column) ?? `${row.label} has no ${column.label} to set to ${quote(text)}.`;
}

/** Lines that say which row each is for. `columns` has what each of their cells is for, or undefined to pass it over. */
function placeByName(
  lines: readonly PastedLine[],
  whole: Sheet,
  nameAt: number,
  columns: readonly (Line | undefined)[],
): Placed[] {
  return lines.flatMap(({ number: line, cells }): Placed[] => {
    const name = cells.at(nameAt) ?? '';
    const rows = named(name, whole.rows);
    const given = [...cells.entries()].filter(([at, text]) => !isBlank(text) && (at >= columns.length || columns[at]));
    if (given.length === 0) return [];
    if (rows.length === 1)
      return given.map(([at, text]) => ({ line, text, place: placeAt(whole, rows[0], columns[at], text) }));
    const unknown = name === '' ? 'It names no row.' : `${whole.title} has no row ${quote(name)}.`;
    return [{ line, text: name, place: rows.length > 1 ? ambiguity(name, rows) : unknown }];
  });
}

/** Lines that follow the grid's own order. An empty one leaves its row as it is. */
function placeInOrder(
  lines: readonly PastedLine[],
  target: PasteTarget,
  columns: readonly (Line | undefined)[],
): Placed[] {
  return lines.flatMap(({ number: line, cells }, down) =>
    [...cells.entries()]
      .filter(([, text]) => !isBlank(text))
      .map(([at, text]) => ({
        line,
        text,
        place: placeAt(target.whole, target.shown.rows.at(target.row + down), columns.at(at), text),
      })),
  );
}

function placeUnderHeader(
  header: PastedLine,
  lines: readonly PastedLine[],
  target: PasteTarget,
  remarks: string[],
): Placed[] {
  const { shown, whole } = target;
  const found = header.cells.map((name) => named(name, shown.columns, whole.columns));
  const unclear = found.findIndex((columns) => columns.length > 1);
  if (unclear >= 0) return [{ line: header.number, text: '', place: ambiguity(header.cells[unclear], found[unclear]) }];
  const columns = found.map((each) => each.at(0));
  const body = lines.filter(({ cells }) => cells.join() !== header.cells.join());
  const textsAt = (at: number): string[] =>
    body.map(({ cells }) => cells.at(at) ?? '').filter((text) => !isBlank(text));
  const others = [...columns.keys()].filter((at) => !columns[at] && textsAt(at).length > 0);
  if (others.length === 0) {
    remarks.push(
      `No column names the rows, so they were taken in order from ${shown.rows.at(target.row)?.label ?? 'the top'}.`,
    );
    return placeInOrder(body, target, columns);
  }

  const rowsNamedAt = (at: number): number => textsAt(at).filter((text) => named(text, whole.rows).length > 0).length;
  const nameAt = others.reduce((best, at) => (rowsNamedAt(at) > rowsNamedAt(best) ? at : best));
  const skipped = others.filter((at) => at !== nameAt && textsAt(at).some(looksNumeric));
  const names = skipped.map((at) => quote(header.cells[at] || `column ${at + 1}`));
  if (names.length > 0) remarks.push(`Passed over ${formatList(names)}, which ${whole.title} does not have.`);
  return placeByName(body, whole, nameAt, columns);
}

/** Decides what kind of paste it is, below any title: rows under a header, rows that start with a name, or a block. */
function placeCells(all: readonly PastedLine[], target: PasteTarget, remarks: string[]): Placed[] {
  const { shown, whole } = target;
  const lines = all.filter(({ cells }) => !COMMENT.test(cells[0]));
  const firstNumbers = lines.findIndex(({ cells }) => cells.some(looksNumeric));
  const above = firstNumbers < 0 ? lines : lines.slice(0, firstNumbers);
  const header = above.findLast(({ cells }) => cells.some((cell) => named(cell, whole.columns).length > 0));
  if (header) return placeUnderHeader(header, lines.slice(lines.indexOf(header) + 1), target, remarks);

  const isTitled = firstNumbers > 0 && above.some(({ cells }) => !cells.every(isBlank));
  const body = isTitled ? lines.slice(firstNumbers) : lines;
  const words = above.flatMap(({ cells }) => cells).filter((cell) => !isBlank(cell));
  if (isTitled) {
    // Numbers under headings that are all unknown, or under a bad cell, would land in the wrong places.
    const lastAbove = above.findLast(({ cells }) => !cells.every(isBlank)) ?? above[0];
    const filled = lastAbove.cells.filter((cell) => !isBlank(cell));
    const cells = formatList(filled.slice(0, 4).map(quote), 'disjunction');
    const headings = `${filled.length > 1 ? `None of ${cells} is` : `${cells} is not`} a number or a column of ${whole.title}.`;
    if (filled.length > 1 || filled[0].startsWith('#')) return [{ line: lastAbove.number, text: '', place: headings }];
    remarks.push(`Took ${quote(words[0])} for a title.`);
  }
  const startsWithName = body.some(({ cells }) => cells.length > 1 && named(cells[0], whole.rows).length > 0);
  const columns = shown.columns.slice(target.column);
  return startsWithName ? placeByName(body, whole, 0, [undefined, ...columns]) : placeInOrder(body, target, columns);
}

function readCell(text: string, key: ContentKey, delimiter: string | undefined): number {
  const value = readTypedNumber(text, key.label);
  // A comma between cells goes with a decimal point.
  if (delimiter !== ',') refuseIfThousands(text, key.default, key.label);
  checkTunables([{ ...key, key: key.label }], { [key.label]: value });
  return value;
}

/** Reads cells from a spreadsheet. Tabs, semicolons or commas may part them, and a comma may be the decimal mark. */
export function readPaste(text: string, target: PasteTarget): Paste {
  const { lines, delimiter } = cutPaste(text, (cell) => named(cell, target.whole.columns).length > 0);
  const [faults, remarks]: string[][] = [[], []];
  const set = new Map<string, { value: number; line: number }>();
  for (const { line, text: cell, place } of placeCells(lines, target, remarks)) {
    try {
      if (typeof place === 'string') throw new FourshipError(place);
      const [value, earlier] = [readCell(cell, place, delimiter), set.get(place.key)];
      if (earlier && earlier.value !== value)
        throw new FourshipError(`${place.label} is also set on line ${earlier.line}.`);
      set.set(place.key, { value, line });
    } catch (error) {
      faults.push(`Line ${line}: ${messageOf(error)}`);
    }
  }
  if (set.size + faults.length === 0) faults.push('It holds no numbers.');
  if (delimiter === undefined && /\d,\d/.test(text)) remarks.push('Read as one column, with decimal commas.');
  const values = faults.length > 0 ? {} : Object.fromEntries([...set].map(([key, { value }]) => [key, value]));
  return { values, faults, remarks };
}
