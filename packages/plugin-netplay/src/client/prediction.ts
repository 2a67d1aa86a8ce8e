import type { Frame, Point, Run } from '@fourship/core/sim';

/** A correction fades at this rate, each second: nine tenths of it is gone in a quarter of a second. */
const FADE = 9;

/** A correction longer than this is the game moving the ship, and is not flown through. */
const MAX_SMOOTHED = 400;

interface Track {
  readonly slot: number;
  /** Where the last prediction ended. */
  end: Point | undefined;
  /** What is left of past corrections. */
  readonly offset: Point;
  readonly shown: Point;
}

/** Where this screen's ships will be once the room has flown the inputs that are on their way. */
export class Prediction {
  private readonly tracks: readonly Track[];

  constructor(slots: readonly number[]) {
    this.tracks = slots.map((slot) => ({ slot, end: undefined, offset: { x: 0, y: 0 }, shown: { x: 0, y: 0 } }));
  }

  /** Call after stepping confirmed frames and before adding inputs: any change in the outcome is a correction. */
  reconcile(run: Run, pending: readonly Frame[]): void {
    run.predict(pending, ({ pilots }) => {
      for (const { slot, end, offset } of this.tracks) {
        if (!end) continue;
        offset.x += end.x - pilots.slots[slot].x;
        offset.y += end.y - pilots.slots[slot].y;
        if (Math.hypot(offset.x, offset.y) > MAX_SMOOTHED) offset.x = offset.y = 0;
      }
    });
  }

  /** Works out where to draw each ship, `fraction` of the way through its latest input. */
  update(run: Run, pending: readonly Frame[], fraction: number, seconds: number): void {
    const kept = Math.exp(-FADE * seconds);
    run.predict(pending, ({ pilots }) => {
      for (const track of this.tracks) {
        const { x, y, prevX, prevY } = pilots.slots[track.slot];
        const { offset, shown } = track;
        offset.x *= kept;
        offset.y *= kept;
        track.end = { x, y };
        shown.x = prevX + (x - prevX) * fraction + offset.x;
        shown.y = prevY + (y - prevY) * fraction + offset.y;
      }
    });
  }

  positionOf(slot: number): Readonly<Point> | undefined {
    return this.tracks.find((track) => track.slot === slot && track.end)?.shown;
  }
}
