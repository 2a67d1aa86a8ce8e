import { isLiteralElement, isPluralElement, isSelectElement, parse } from '@formatjs/icu-messageformat-parser';
import type { MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';

const GROWTH = 0.4;

/** All are in the game's fonts, so that the text is as wide as a real language's would be. */
const [PLAIN, ACCENTED] = ['aeiouyAEIOUY', 'åéîöüýÅÉÎÖÜÝ'];
const VOWEL = new RegExp(`[${PLAIN}]`, 'g');

/** Words grow as German's do, with no new place to break. */
function stretch(text: string): string {
  const each = (text.length * GROWTH) / (text.match(VOWEL)?.length ?? 1);
  let seen = 0;
  return text.replace(VOWEL, (vowel) => {
    const extra = Math.round(each * (seen + 1)) - Math.round(each * seen);
    seen++;
    return ACCENTED[PLAIN.indexOf(vowel)].repeat(1 + extra);
  });
}

function stretchAll(elements: readonly MessageFormatElement[]): void {
  for (const element of elements) {
    if (isLiteralElement(element)) element.value = stretch(element.value);
    if (!isPluralElement(element) && !isSelectElement(element)) continue;
    for (const { value } of Object.values(element.options)) stretchAll(value);
  }
}

/** A message in the pseudo-language: 40% longer, with every vowel accented, and its placeholders as they were. */
export function pseudoTranslate(english: string): string {
  if (!english.includes('{')) return stretch(english);
  try {
    const elements = parse(english, { ignoreTag: true, shouldParseSkeletons: false });
    stretchAll(elements);
    // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- Each of the library's entries declares the same enum.
    return printAST(elements);
  } catch {
    // A name may hold a brace and be no message.
    return stretch(english);
  }
}
