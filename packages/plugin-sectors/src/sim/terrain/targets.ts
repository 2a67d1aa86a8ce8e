import { MAX_PILOTS, type Point } from '@fourship/core/sim';

/** The places that some ways lead to, in whole units. */
export class Targets {
  count = 0;
  readonly x: Int32Array = new Int32Array(MAX_PILOTS);
  readonly y: Int32Array = new Int32Array(MAX_PILOTS);

  set(points: readonly Readonly<Point>[]): void {
    this.count = Math.min(MAX_PILOTS, points.length);
    for (let at = 0; at < this.count; at++) {
      this.x[at] = points[at].x;
      this.y[at] = points[at].y;
    }
  }

  /** The index of the nearest as the crow flies, which is the one that an enemy would make straight for. */
  nearest(x: number, y: number): number {
    let nearest = 0;
    let least = 0x3fffffff;
    for (let at = 0; at < this.count; at++) {
      const dx = this.x[at] - x;
      const dy = this.y[at] - y;
      // All ones where this one is nearer. A branch would go wrong half of the time across a horde.
      const gain = (Math.imul(dx, dx) + Math.imul(dy, dy) - least) | 0;
      const nearer = gain >> 31;
      least = (least + (gain & nearer)) | 0;
      nearest += (at - nearest) & nearer;
    }
    return nearest;
  }
}
