import { FourshipError } from '@fourship/core/sim';
import Papa from 'papaparse';
import { COMMENT, DELIMITERS } from '../spreadsheets.ts';
import { MAYBE_THOUSANDS } from '../typed-number.ts';
import { lineAt, notTunables, type Entry, type IsKey } from './entry.ts';

interface Row {
  readonly delimiter: string;
  /** Those that are not empty. */
  readonly cells: readonly string[];
  readonly line: number;
  readonly isWhole: boolean;
}

function rowsOf(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  let [line, start] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      const cells = data.map((cell) => cell.trim()).filter((cell) => cell !== '');
      if (cells.length > 0 && !COMMENT.test(cells[0]))
        rows.push({ delimiter, cells, line, isWhole: errors.length === 0 });
      line += lineAt(text.slice(start), meta.cursor - start) - 1;
      start = meta.cursor;
    },
  });
  return rows;
}

function faultIn({ delimiter, cells, isWhole }: Row): string | undefined {
  if (!isWhole) return 'has a stray quote';
  if (cells.length !== 2)
    return `has ${cells.length === 1 ? 'one cell' : `${cells.length} cells`}, and needs just a key and a number`;
  const [, value] = cells;
  // Where cells end in semicolons, that is the usual meaning.
  if (delimiter !== ';' || !MAYBE_THOUSANDS.test(value)) return undefined;
  return `is unclear: write ${value.replace('.', '')} or ${value}0, not ${value}`;
}

/** Reads two columns, of keys and of values, under any title and heading. */
export function readCsv(text: string, name: string, isKey: IsKey): Entry[] {
  const lines = text.replace(/\r\n?/g, '\n');
  const isData = ({ cells }: Row): boolean => cells.length > 1 && isKey(cells[0]);
  const rows = DELIMITERS.map((delimiter) => rowsOf(lines, delimiter)).find((found) => found.some(isData));
  if (!rows) throw notTunables(name);
  // A row with a key or a number is never taken for a heading, so a mistake in the first is not passed over.
  const first = rows.findIndex(({ cells }) => isKey(cells[0]) || /^[-+−]?[\d.,]+$/.test(cells.at(1) ?? ''));
  return rows.slice(first).map((row) => {
    const fault = faultIn(row);
    if (fault) throw new FourshipError(`Line ${row.line} of ${name} ${fault}.`, { code: 'invalid-data' });
    return { key: row.cells[0], value: row.cells[1], line: row.line, mayGroupThousands: row.delimiter !== ',' };
  });
}
