import { FourshipError } from '@fourship/core/sim';
import Papa from 'papaparse';
import { DELIMITERS } from '../../shared/spreadsheets.ts';

/** One line of pasted cells, trimmed. */
export interface PastedLine {
  /** From 1. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** Pasted text, cut into cells. */
export interface Pasted {
  readonly lines: readonly PastedLine[];
  /** Undefined for a single column. */
  readonly delimiter?: string;
}

/** The most text that one paste may hold, in UTF-16 units. */
const MAX_LENGTH = 256 * 1024;
/** Whether a cell is meant as a number, rightly or not. */
export const looksNumeric = (cell: string): boolean => /^[-+−]?[.,]?\d[\d.,\s]*(e[-+]?\d+)?\s?%?$/i.test(cell);

function cut(text: string, delimiter: string): PastedLine[] {
  const { data } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  let next = 1;
  return data.map((cells) => {
    const number = next;
    next += cells.join('').split('\n').length;
    return { number, cells: cells.map((cell) => cell.trim()) };
  });
}

/** Finds what parts the most lines. `isHeading` tells a line of two headings from a title with a comma in it. */
export function cutPaste(pasted: string, isHeading: (cell: string) => boolean): Pasted {
  if (pasted.length > MAX_LENGTH) {
    throw new FourshipError(`A paste may hold up to ${MAX_LENGTH / 1024} kB: paste fewer rows.`, { code: 'too-large' });
  }
  const text = pasted.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const readings = DELIMITERS.map((delimiter) => {
    const lines = cut(text, delimiter);
    const isDecimal = (cells: readonly string[]): boolean => delimiter === ',' && /^[-+−]?\d+,\d+$/.test(cells.join());
    const isParted = ({ cells }: PastedLine): boolean =>
      cells.length > 1 && (cells.some(isHeading) || (cells.some(looksNumeric) && !isDecimal(cells)));
    return { lines, delimiter, parted: lines.filter(isParted).length };
  });
  const best = readings.reduce((one, other) => (other.parted > one.parted ? other : one));
  return best.parted > 0 ? best : { lines: readings[0].lines };
}
