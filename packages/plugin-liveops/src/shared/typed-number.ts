import { FourshipError } from '@fourship/core/sim';

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** A thousands comma in one country and a decimal comma in the next. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2},\d{3}$/;
/** In much of the world, a point before three digits stands between thousands. */
export const MAYBE_THOUSANDS: RegExp = /^-?[1-9]\d{0,2}\.\d{3}$/;
const QUOTED_LENGTH = 40;

/** Reads a number as people type one, such as `0,5`, ` 300 `, `3e2` or `1 000`. Errors name `what`. */
export function readTypedNumber(typed: string, what: string): number {
  const text = typed
    // Full-width characters and fixed spaces only: NFKC would also turn 10² into 102.
    .replace(/[\uff01-\uff5e\s]/g, (character) => character.normalize('NFKC'))
    .trim()
    .replace('−', '-')
    .replace(/(?<=\d) (?=\d{3}(?!\d))/g, '');
  const plain = text.replace(',', '.');
  if (AMBIGUOUS.test(text)) {
    throw new FourshipError(`${what} is unclear: write ${text.replace(',', '')} or ${Number(plain)}, not ${text}.`, {
      code: 'unclear-number',
    });
  }
  if (DECIMAL.test(plain)) return Number(plain);
  const quoted = typed.length > QUOTED_LENGTH ? `${typed.slice(0, QUOTED_LENGTH)}…` : typed;
  throw new FourshipError(`${what} must be a number, not ${JSON.stringify(quoted)}.`, { code: 'not-a-number' });
}

/** Refuses a spreadsheet's `12.500` when 12500 is the reading that is nearer to the stock value. */
export function refuseIfThousands(text: string, stock: number, what: string): void {
  if (!MAYBE_THOUSANDS.test(text)) return;
  const thousands = Number(text.replace('.', ''));
  const distance = (value: number): number => Math.abs(Math.log(Math.abs(value / stock)));
  if (distance(thousands) < distance(Number(text))) {
    throw new FourshipError(`${what} is unclear: write ${thousands} or ${text}0, not ${text}.`, {
      code: 'unclear-number',
    });
  }
}
