import type { Direction } from '../input/pad-poller.ts';

/** A rectangle on the screen. */
export type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

/** Being out of line costs this much more than being far ahead. */
const ASIDE_COST = 4;

/** The box turned so that `direction` is towards larger `start`. */
function turned(box: Box, direction: Direction): Record<'start' | 'end' | 'low' | 'high', number> {
  const vertical = direction === 'up' || direction === 'down';
  const [start, end, low, high] = vertical
    ? [box.top, box.bottom, box.left, box.right]
    : [box.left, box.right, box.top, box.bottom];
  return direction === 'down' || direction === 'right'
    ? { start, end, low, high }
    : { start: -end, end: -start, low, high };
}

/** The index of the box that a move leads to, or −1. With `wrap`, it comes in again from the far side. */
export function nearestBox(from: Box, boxes: readonly Box[], direction: Direction, wrap = false): number {
  const here = turned(from, direction);
  const middle = (here.start + here.end) / 2;
  const ahead = boxes
    .map((box, index) => ({ ...turned(box, direction), index }))
    .filter(({ start, end }) => (wrap ? end <= middle : start >= middle && end > here.end));
  const aside = ({ low, high }: typeof here): number => Math.max(0, low - here.high, here.low - high);
  const cost = (box: typeof here): number => box.start + aside(box) * ASIDE_COST + Math.abs(box.low - here.low) / 1000;
  const nearest = ahead.sort((a, b) => cost(a) - cost(b)).at(0);
  if (!nearest) return -1;
  // Up and down never jump over a whole row, or one that is off to the side could not be reached.
  const vertical = direction === 'up' || direction === 'down';
  const passed = ahead.find(({ start, end }) => vertical && (wrap || start >= here.end) && end <= nearest.start);
  return (passed ?? nearest).index;
}
