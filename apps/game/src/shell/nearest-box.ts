import type { Direction } from '../input/pad-poller.ts';

/** A rectangle on the screen. */
export type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

/** Being out of line costs this much more than being far ahead. */
const ASIDE_COST = 4;

type Turned = Record<'start' | 'end' | 'low' | 'high', number>;

/** Turns a box so that each direction is towards larger `start`. */
const TURNS: Record<Direction, (box: Box) => Turned> = {
  down: ({ top, bottom, left, right }) => ({ start: top, end: bottom, low: left, high: right }),
  up: ({ top, bottom, left, right }) => ({ start: -bottom, end: -top, low: left, high: right }),
  right: ({ top, bottom, left, right }) => ({ start: left, end: right, low: top, high: bottom }),
  left: ({ top, bottom, left, right }) => ({ start: -right, end: -left, low: top, high: bottom }),
};

/** The index of the box that a move leads to, or −1. With `wrap`, it comes in again from the far side. */
export function nearestBox(from: Box, boxes: readonly Box[], direction: Direction, wrap = false): number {
  const here = TURNS[direction](from);
  const others = boxes.map(TURNS[direction]);
  const middle = (here.start + here.end) / 2;
  const isAhead = ({ start, end }: Turned): boolean => (wrap ? end <= middle : start >= middle && end > here.end);
  const aside = ({ low, high }: Turned): number => Math.max(0, low - here.high, here.low - high);
  const cost = (box: Turned): number => box.start + aside(box) * ASIDE_COST + Math.abs(box.low - here.low) / 1000;
  const cheapest = (some: Turned[]): Turned => some.reduce((best, box) => (cost(box) < cost(best) ? box : best));
  const ahead = others.filter(isAhead);
  if (ahead.length === 0) return -1;
  const nearest = cheapest(ahead);
  // Up and down never jump over a whole row, or one that is off to the side could not be reached.
  const vertical = direction === 'up' || direction === 'down';
  const passed = ahead.filter(({ start, end }) => vertical && (wrap || start >= here.end) && end <= nearest.start);
  return others.indexOf(passed.length > 0 ? cheapest(passed) : nearest);
}
