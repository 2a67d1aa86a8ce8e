import { BRAND } from '@fourship/core/sim';
import type { VNode } from 'preact';

/** A name with more letters than this goes on two lines, if it has a space to break at. */
const ONE_LINE = 12;

/** Letters that take more room than most. */
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}MW]/giu;

const widthOf = (text: string): number => Array.from(text).length + 0.4 * (text.match(WIDE)?.length ?? 0);

/** The game's name, as large as fits. */
export function Logo(): VNode {
  const whole = widthOf(BRAND.name);
  const longestWord = Math.max(...BRAND.name.split(' ').map(widthOf));
  const letters = whole <= ONE_LINE ? whole : Math.max(longestWord, ONE_LINE, whole * 0.6);
  return (
    <h1 class="logo" dir="auto" style={{ '--letters': letters }}>
      {BRAND.name}
    </h1>
  );
}
