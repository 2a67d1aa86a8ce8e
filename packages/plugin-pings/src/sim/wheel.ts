import { atan2, AXIS_MAX, definePerPilot, hypot, TAU, ticksIn, type Input, type Slice } from '@fourship/core/sim';
import { PHRASES, PING, WHEEL } from './phrases.ts';

/** The bit of an input's `buttons`. */
export const PING_BUTTON = 128;

/** In place of an index into `PHRASES`. */
export const NO_PHRASE = -1;

/** A press that is shorter than this is a tap. */
const OPENS_AFTER = ticksIn(0.3);

/** A stick that is springing back must not change the choice. */
const LEAST_TILT = AXIS_MAX / 2;

/** One pilot's use of the button. */
export interface Wheel {
  /** Ticks for which it has been down, as far as it takes to open the wheel. */
  held: number;
  /** An index into `WHEEL`, or `NO_PHRASE`. */
  choice: number;
  /** They have aimed during this press, so flying does not turn the wheel. */
  aimed: boolean;
  /** The way that they pointed as they pressed, as a stick reads. */
  pointX: number;
  pointY: number;
}

/** By roster slot. */
export const wheels: Slice<readonly Wheel[]> = definePerPilot<Wheel>('pings.wheels', {
  held: 0,
  choice: NO_PHRASE,
  aimed: false,
  pointX: 0,
  pointY: 0,
});

/** Whether the phrases are on show. */
export function isOpen({ held }: Readonly<Wheel>): boolean {
  return held >= OPENS_AFTER;
}

function phraseTowards(x: number, y: number): number {
  // Straight down is between two, and the nudge gives it to the first.
  const turns = (atan2(x, -y) / TAU + 0.999) % 1;
  return Math.round(turns * WHEEL.length) % WHEEL.length;
}

/** Takes one tick's input. Returns the index into `PHRASES` of what letting go has said, or `NO_PHRASE`. */
export function turnWheel(wheel: Wheel, { moveX, moveY, aimX, aimY, buttons }: Readonly<Input>): number {
  if (!(buttons & PING_BUTTON)) {
    if (wheel.held === 0) return NO_PHRASE;
    const said = isOpen(wheel) && wheel.choice !== NO_PHRASE ? wheel.choice : PHRASES.indexOf(PING);
    wheel.held = 0;
    wheel.choice = NO_PHRASE;
    wheel.aimed = false;
    return said;
  }
  wheel.aimed ||= aimX !== 0 || aimY !== 0;
  const [x, y] = wheel.aimed ? [aimX, aimY] : [moveX, moveY];
  if (wheel.held === 0) [wheel.pointX, wheel.pointY] = [x, y];
  if (!isOpen(wheel)) wheel.held++;
  if (hypot(x, y) >= LEAST_TILT) wheel.choice = phraseTowards(x, y);
  return NO_PHRASE;
}
