import type { Overlay } from '../../shared/overlays.ts';
import { describeTime } from './local-time.ts';

/** A share as a number of percent, without the digits that 0.07 × 100 grows. */
export function percentOf(share: number): number {
  return Number((share * 100).toPrecision(12));
}

/** Who gets an overlay and when, in one line. */
export function describeReach({ share, from, until }: Overlay): string {
  const who = share === 1 ? 'Everybody' : `${percentOf(share)}% of players`;
  const end = until === undefined ? 'with no end' : `until ${describeTime(until)}`;
  return from === undefined ? `${who}, ${end}` : `${who}, from ${describeTime(from)} ${end}`;
}
