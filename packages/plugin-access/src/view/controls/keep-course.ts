import { AXIS_MAX, ticksIn, type Point } from '@fourship/core/sim';
import type { ControlAssist } from '@fourship/kit/view';

/** Two keys are never let go at once, and a stick takes a moment to spring back. */
const RELEASE_TICKS = 6;
/** A push against the course is a brake if it is shorter than this. */
const BRAKE_TICKS = ticksIn(0.3);
/** A gentler push nudges the ship, and leaves it at rest. */
const LEAST_TILT = AXIS_MAX / 2;
const STILL: Point = { x: 0, y: 0 };

const tiltOf = ({ x, y }: Point): number => Math.hypot(x, y);
const opposes = (one: Point, other: Point): boolean =>
  one.x * other.x + one.y * other.y < -0.6 * tiltOf(one) * tiltOf(other);

/** One player's course, and the push that may change it. */
class Helm {
  private course = STILL;
  private lastPushes: Point[] = [];
  private pushedFor = 0;

  steer(push: Point): Point {
    if (tiltOf(push) > 0) {
      this.lastPushes = [...this.lastPushes.slice(1 - RELEASE_TICKS), push];
      this.pushedFor++;
      return this.brakes(push) ? STILL : push;
    }
    if (this.pushedFor === 0) return this.course;
    // Rounding makes a diagonal a little shorter than a straight push.
    const meant = this.lastPushes.reduce((firmest, one) => (tiltOf(one) > tiltOf(firmest) + 2 ? one : firmest));
    this.course = this.brakes(meant) || tiltOf(meant) < LEAST_TILT ? STILL : meant;
    this.lastPushes = [];
    this.pushedFor = 0;
    return this.course;
  }

  private brakes(push: Point): boolean {
    return this.pushedFor < BRAKE_TICKS && opposes(push, this.course);
  }
}

/** The ship holds its course until it is given another. A tap the other way stops it, and so does a prompt or a new run. */
export function keepCourse(runOf: () => unknown): ControlAssist {
  const helms = new Map<number, Helm>();
  let run: unknown;
  return {
    input(input, { slot, player = slot, taken }) {
      if (run !== runOf()) helms.clear();
      run = runOf();
      const helm = (taken ? undefined : helms.get(player)) ?? new Helm();
      helms.set(player, helm);
      const { x, y } = helm.steer({ x: input.moveX, y: input.moveY });
      return { ...input, moveX: x, moveY: y };
    },
  };
}
