import type { Colour } from '@fourship/core/view';
import type { Streaks } from './streaks.ts';

/** A particle is drawn as if it were this many seconds older, so that a new one has some length. */
export const HEAD_START = 0.012;

const HALF_WIDTH = 3.4;

/** A row is where it starts, how far it flies, its colour and brightness, and its age and life in seconds. */
const ROW = 10;
const AGE = 8;
const LIFE = 9;

/** Nearly all of a fight's particles. As rows of one array they cost a fraction of what as many objects would. */
export class Sparks {
  count = 0;
  private readonly rows: Float32Array;

  constructor(capacity: number) {
    this.rows = new Float32Array(capacity * ROW);
  }

  /** One that finds no room is left out. */
  add(x: number, y: number, dx: number, dy: number, colour: Colour, brightness: number, life: number): void {
    const { rows } = this;
    const at = this.count * ROW;
    if (at === rows.length) return;
    this.count++;
    rows[at] = x;
    rows[at + 1] = y;
    rows[at + 2] = dx;
    rows[at + 3] = dy;
    rows[at + 4] = colour[0];
    rows[at + 5] = colour[1];
    rows[at + 6] = colour[2];
    rows[at + 7] = brightness;
    rows[at + AGE] = 0;
    rows[at + LIFE] = life;
  }

  /** Draws each and then ages it. This writes the streaks itself, since a call would box every number. */
  draw(streaks: Streaks, light: number, seconds: number): void {
    const { rows } = this;
    const { data } = streaks;
    for (let at = (this.count - 1) * ROW; at >= 0; at -= ROW) {
      const left = 1 - Math.min(1, (rows[at + AGE] + HEAD_START) / rows[at + LIFE]);
      const out = 1 - left * left * left;
      const tail = Math.max(0, out - 0.08 - 0.34 * left);
      const to = streaks.add();
      data[to] = rows[at] + rows[at + 2] * tail;
      data[to + 1] = rows[at + 1] + rows[at + 3] * tail;
      data[to + 2] = rows[at] + rows[at + 2] * out;
      data[to + 3] = rows[at + 1] + rows[at + 3] * out;
      data[to + 4] = rows[at + 4];
      data[to + 5] = rows[at + 5];
      data[to + 6] = rows[at + 6];
      // Sparks start dim, as they all leave from one point and their light would add up to white.
      data[to + 7] = rows[at + 7] * left * light * (0.35 + 1.5 * out);
      data[to + 8] = HALF_WIDTH;
      data[to + 9] = 0.1;
      data[to + 10] = 0.2;
      data[to + 11] = 1;
      if ((rows[at + AGE] += seconds) < rows[at + LIFE]) continue;
      const last = --this.count * ROW;
      for (let column = 0; column < ROW; column++) rows[at + column] = rows[last + column];
    }
  }
}
