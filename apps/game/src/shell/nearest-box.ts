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
  const costs = boxes.map((box) => {
    const { start, end, low, high } = turned(box, direction);
    if (wrap ? end > middle : start < middle || end <= here.end) return Infinity;
    const aside = Math.max(0, low - here.high, here.low - high);
    // Up and down take the next row even if it is off to one side, or a short row could never be reached.
    const asideCost = direction === 'up' || direction === 'down' ? 1 / ASIDE_COST : ASIDE_COST;
    return start - here.end + aside * asideCost + Math.abs(low - here.low) / 1000;
  });
  const least = Math.min(...costs);
  return Number.isFinite(least) ? costs.indexOf(least) : -1;
}
