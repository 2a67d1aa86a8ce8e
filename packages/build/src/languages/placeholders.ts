import {
  isLiteralElement,
  isPluralElement,
  isPoundElement,
  isSelectElement,
  parse,
  type MessageFormatElement,
} from '@formatjs/icu-messageformat-parser';
import { messageOf } from '@fourship/core/sim';

interface Placeholders {
  /** Every value that the message reads. */
  readonly read: Set<string>;
  /** The values that it prints, and the cases that it tells apart. A plural only needs whatever forms a language has. */
  readonly needed: Set<string>;
}

function placeholdersIn(message: string): Placeholders {
  const found: Placeholders = { read: new Set(), needed: new Set() };
  function visit(elements: readonly MessageFormatElement[], counted = ''): void {
    for (const element of elements) {
      if (isLiteralElement(element)) continue;
      const name = isPoundElement(element) ? counted : element.value;
      found.read.add(name);
      if (isPluralElement(element)) for (const { value } of Object.values(element.options)) visit(value, name);
      else if (isSelectElement(element)) {
        for (const [choice, { value }] of Object.entries(element.options)) {
          found.needed.add(`the case "${choice}" of {${name}}`);
          visit(value, counted);
        }
      } else found.needed.add(`{${name}}`);
    }
  }
  visit(parse(message, { ignoreTag: true }));
  return found;
}

/** Why a translation cannot stand for its English, if it cannot. */
export function findPlaceholderFault(english: string, translation: string): string | undefined {
  try {
    const [wanted, given] = [english, translation].map(placeholdersIn);
    const stray = [...given.read].find((name) => !wanted.read.has(name));
    if (stray !== undefined) return `it has {${stray}}, which the English lacks`;
    const lost = [...wanted.needed].find((part) => !given.needed.has(part));
    return lost && `it lacks ${lost}`;
  } catch (error) {
    return `it is not a well-formed message (${messageOf(error)})`;
  }
}
