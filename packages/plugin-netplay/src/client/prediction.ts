import type { Frame, Point, Run } from '@fourship/core/sim';
import { predictedBodies, type Body } from '@fourship/kit/sim';

/** A correction fades at this rate, each second: nine tenths of it is gone in a quarter of a second. */
const FADE = 9;

/** A correction longer than this is the game moving the ship, and is not flown through. */
const MAX_SMOOTHED = 400;

interface Track {
  /** A roster slot, or the key of a body's slice. */
  readonly id: number | string;
  /** The run's own object. */
  readonly body: Readonly<Body>;
  /** Where the last prediction ended. */
  end: Point | undefined;
  /** What is left of past corrections. */
  readonly offset: Point;
  readonly shown: Point;
}

function trackOf(id: Track['id'], body: Body): Track {
  return { id, body, end: undefined, offset: { x: 0, y: 0 }, shown: { x: 0, y: 0 } };
}

/** Where this screen's ships and the predicted bodies will be once the room has flown the inputs that are on their way. */
export class Prediction {
  private readonly run: Run;
  private readonly tracks: readonly Track[];
  /** The pilots at other screens, where they may push a body and so must be shown at the same moment as it. */
  private readonly guessed: readonly number[];

  constructor(run: Run, slots: readonly number[]) {
    const bodies = run.all(predictedBodies).map((slice) => trackOf(slice.key, run.state(slice)));
    const others = run.pilots.slots.map(({ slot }) => slot).filter((slot) => !slots.includes(slot));
    this.run = run;
    this.guessed = bodies.length > 0 ? others : [];
    this.tracks = [...[...slots, ...this.guessed].map((slot) => trackOf(slot, run.pilots.slots[slot])), ...bodies];
  }

  /** Call after stepping confirmed frames and before adding inputs: any change in the outcome is a correction. */
  reconcile(pending: readonly Frame[]): void {
    this.run.predict(this.withGuesses(pending), () => {
      for (const { body, end, offset } of this.tracks) {
        if (!end) continue;
        offset.x += end.x - body.x;
        offset.y += end.y - body.y;
        if (Math.hypot(offset.x, offset.y) > MAX_SMOOTHED) offset.x = offset.y = 0;
      }
    });
  }

  /** Works out where to draw each, `fraction` of the way through the latest input. */
  update(pending: readonly Frame[], fraction: number, seconds: number): void {
    const kept = Math.exp(-FADE * seconds);
    this.run.predict(this.withGuesses(pending), () => {
      for (const track of this.tracks) {
        const { x, y, prevX, prevY } = track.body;
        const { offset, shown } = track;
        offset.x *= kept;
        offset.y *= kept;
        track.end = { x, y };
        shown.x = prevX + (x - prevX) * fraction + offset.x;
        shown.y = prevY + (y - prevY) * fraction + offset.y;
      }
    });
  }

  positionOf(id: Track['id']): Readonly<Point> | undefined {
    return this.tracks.find((track) => track.id === id && track.end)?.shown;
  }

  private withGuesses(pending: readonly Frame[]): readonly Frame[] {
    if (this.guessed.length === 0) return pending;
    const latest = this.guessed.map((slot) => ({ slot, input: { ...this.run.input(slot) } }));
    return pending.map((frame) => {
      const inputs = [...frame.inputs];
      for (const { slot, input } of latest) inputs[slot] = input;
      return { ...frame, inputs };
    });
  }
}
