import type { Point } from '@fourship/core/sim';
import type { Lines } from './lines.ts';

/** A digit's seven segments, in halves of its height, from the top clockwise and then the middle. */
const SEGMENTS = [
  [-0.4, -1, 0.4, -1],
  [0.5, -0.9, 0.5, -0.1],
  [0.5, 0.1, 0.5, 0.9],
  [-0.4, 1, 0.4, 1],
  [-0.5, 0.1, -0.5, 0.9],
  [-0.5, -0.9, -0.5, -0.1],
  [-0.4, 0, 0.4, 0],
];

/** By digit: a bit for each segment that is lit. */
const LIT = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
const ADVANCE = 1.5;

/** Draws a whole number from 0 up, centred on a point, in the pen's colour, as a scoreboard's lamps show it. */
export function drawNumber(lines: Lines, value: number, { x, y }: Point, height: number): void {
  const digits = Array.from(String(value), Number);
  const size = height / 2;
  digits.forEach((digit, place) => {
    // A 1 is only the right-hand segments, which would stand off centre.
    const middle = x + size * ((place - (digits.length - 1) / 2) * ADVANCE - (digit === 1 ? 0.5 : 0));
    SEGMENTS.forEach(([fromX, fromY, toX, toY], segment) => {
      if (LIT[digit] & (1 << segment))
        lines.line(middle + fromX * size, y + fromY * size, middle + toX * size, y + toY * size);
    });
  });
}
