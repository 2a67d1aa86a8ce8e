import type { Colour } from '@fourship/core/view';
import type { Streaks } from './streaks.ts';

const POINTS = 14;
const STEP_SECONDS = 1 / 30;

/** The ribbon of light that a thruster leaves. */
export class Trail {
  private readonly x = new Float32Array(POINTS);
  private readonly y = new Float32Array(POINTS);
  /** How long ago each point was left. */
  private readonly age = new Float32Array(POINTS);
  private count = 0;

  clear(): void {
    this.count = 0;
  }

  /** Draws from the thruster, which is now at (x, y), back along its path. */
  draw(streaks: Streaks, x: number, y: number, seconds: number, width: number, colour: Colour): void {
    const { age } = this;
    for (let point = 0; point < this.count; point++) age[point] += seconds;
    if (this.count === 0 || age[0] >= STEP_SECONDS) this.leave(x, y);
    let headX = x;
    let headY = y;
    let ahead = 1;
    for (let point = 0; point < this.count && ahead > 0; point++) {
      const left = Math.max(0, 1 - age[point] / (POINTS * STEP_SECONDS));
      const halfWidth = width * (0.35 + 0.65 * ahead);
      streaks.put(this.x[point], this.y[point], headX, headY, halfWidth, colour, ahead * 0.8, left / ahead, 0.1, 0);
      headX = this.x[point];
      headY = this.y[point];
      ahead = left;
    }
  }

  private leave(x: number, y: number): void {
    this.x.copyWithin(1, 0)[0] = x;
    this.y.copyWithin(1, 0)[0] = y;
    this.age.copyWithin(1, 0)[0] = 0;
    this.count = Math.min(POINTS, this.count + 1);
  }
}
