import { isFourshipError, readTextFile, type FourshipError } from '@fourship/core/sim';
import { refusal } from '@fourship/kit/sim';
import { Tokenizer, TokenParser, TokenType } from '@streamparser/json';

/** The parser looks through every open list for each value, so without a limit a file of brackets would hang it. */
const MAX_DEPTH = 64;
const ROW_DEPTH = 3;

/** The error for a row with anything but a number in a column. Both are counted from 1. */
export function notFinite(what: string, row: number, column: number): FourshipError {
  const values = { what, row, column };
  return refusal('bad-row', 'In {what}, row {row} has a value that is not a finite number in column {column}.', values);
}

function foreign(what: string): FourshipError {
  return refusal(
    'other-format',
    '{what} is not a replay: it is neither a Fourship one nor JSON with "seed" and "ticks".',
    { what },
  );
}

function decode(file: Uint8Array, what: string): string {
  try {
    return readTextFile(file, what, { partial: true }).trim();
  } catch {
    throw foreign(what);
  }
}

/** Hands each whole row to `take`, unchecked, and keeps none: six hours of them at once would take 300 MB. */
export function streamRows(
  file: Uint8Array,
  what: string,
  take: (row: unknown, number: number) => void,
): { seed: unknown; cutShort: boolean } {
  const text = decode(file, what);
  if (text === '') throw refusal('empty-file', '{what} is empty.', { what });
  const [tokenizer, parser] = [new Tokenizer(), new TokenParser({ paths: ['$.seed', '$.ticks.*'], keepStack: false })];
  const at = { depth: 0, key: undefined as unknown, comma: false, inRows: false, hasRows: false, row: 1, column: 1 };
  let seed: unknown;

  parser.onValue = ({ value, stack }) => {
    if (stack.length === 1) seed = value;
    else if (at.inRows) take(value, at.row++);
  };
  tokenizer.onToken = (next) => {
    const { token, value } = next;
    const closes = token === TokenType.RIGHT_BRACKET || token === TokenType.RIGHT_BRACE;
    // A comma waits for what follows it, as scripts often leave one after the last item.
    if (at.comma && !closes) parser.write({ token: TokenType.COMMA, value: ',' });
    at.comma = token === TokenType.COMMA && !at.comma;
    if (!at.comma) parser.write(next);
    else if (at.depth === ROW_DEPTH) at.column++;

    if (closes && --at.depth < ROW_DEPTH - 1) at.inRows = false;
    if (token === TokenType.STRING && at.depth === 1) at.key = value;
    if (token !== TokenType.LEFT_BRACKET && token !== TokenType.LEFT_BRACE) return;
    if (++at.depth > MAX_DEPTH) throw new RangeError('Too deep.');
    if (at.depth === ROW_DEPTH) at.column = 1;
    if (at.depth !== ROW_DEPTH - 1 || at.key !== 'ticks' || token !== TokenType.LEFT_BRACKET) return;
    if (at.hasRows) throw refusal('damaged', '{what} is damaged: it has "ticks" twice.', { what });
    at.inRows = at.hasRows = true;
  };

  try {
    // Never ended, so that a number which was cut in two is not taken for a whole one.
    tokenizer.write(text);
  } catch (error) {
    if (isFourshipError(error)) throw error;
    if (!text.startsWith('{') || !text.includes('"ticks"')) throw foreign(what);
    if (at.key === 'seed' && seed === undefined)
      throw refusal('bad-seed', 'The seed of {what} must be a whole number.', { what });
    if (at.inRows && at.depth >= ROW_DEPTH) throw notFinite(what, at.row, at.column);
    const values = { what, rows: at.row - 1 };
    throw refusal(
      'damaged',
      '{what} is damaged: it is not valid JSON {rows, plural, =0 {before its first row} other {after row #}}.',
      values,
    );
  }
  if (!at.hasRows) throw foreign(what);
  return { seed, cutShort: !parser.isEnded };
}
