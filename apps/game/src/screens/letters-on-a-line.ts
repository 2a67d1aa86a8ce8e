/** A name with more letters than this goes on two lines, if it has a space to break at. */
const ONE_LINE = 12;

/** Letters that take more room than most. */
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}MW]/giu;

const widthOf = (text: string): number => Array.from(text).length + 0.4 * (text.match(WIDE)?.length ?? 0);

/** How many letters wide the logo must be to hold a name. */
export function lettersOnALine(name: string): number {
  const whole = widthOf(name);
  const longestWord = Math.max(...name.split(' ').map(widthOf));
  return whole <= ONE_LINE ? whole : Math.max(longestWord, ONE_LINE, whole * 0.6);
}
