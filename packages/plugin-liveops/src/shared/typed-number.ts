import { FourshipError } from '@fourship/core/sim';

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** A thousands comma in one country and a decimal comma in the next. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2},\d{3}$/;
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
    throw new FourshipError(`${what} is unclear: write ${text.replace(',', '')} or ${Number(plain)}, not ${text}.`);
  }
  if (DECIMAL.test(plain)) return Number(plain);
  const quoted = typed.length > QUOTED_LENGTH ? `${typed.slice(0, QUOTED_LENGTH)}…` : typed;
  throw new FourshipError(`${what} must be a number, not ${JSON.stringify(quoted)}.`);
}
