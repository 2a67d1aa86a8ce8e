import { BRAND } from '@fourship/core/sim';
import type { VNode } from 'preact';
import { lettersOnALine } from './letters-on-a-line.ts';

/** The game's name, as large as fits. */
export function Logo(): VNode {
  return (
    <h1 class="logo" dir="auto" style={{ '--letters': lettersOnALine(BRAND.name) }}>
      {BRAND.name}
    </h1>
  );
}
