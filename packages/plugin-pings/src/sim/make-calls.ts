import {
  defineEvent,
  definePerPilot,
  hypot,
  ticksIn,
  type EventType,
  type Pilot,
  type Point,
  type Slice,
  type TickContext,
} from '@fourship/core/sim';
import { arena } from '@fourship/kit/sim';
import { PHRASES } from './phrases.ts';
import { NO_PHRASE, turnWheel, wheels, type Wheel } from './wheel.ts';

/** How long a call is shown for. */
const CALL_TICKS = ticksIn(3.5);

/** A pilot's next call waits this long, so that nobody can drown the others out. */
const QUIET_TICKS = ticksIn(0.6);

/** How far off a pilot points, in units. It is in view on any screen. */
const POINTING_REACH = 240;

/** The latest thing that one pilot has said, and the place that it marks. */
export interface Call extends Point {
  /** An index into `PHRASES`. */
  phrase: number;
  /** Ticks until it is gone. */
  left: number;
}

/** By roster slot. */
export const calls: Slice<readonly Call[]> = definePerPilot<Call>('pings.calls', { phrase: 0, left: 0, x: 0, y: 0 });

/** A pilot has made a call. */
export const called: EventType<Point & { pilot: number; phrase: number }> = defineEvent('pings.called', {
  x: 0,
  y: 0,
  pilot: 0,
  phrase: 0,
});

function pointedAt({ get }: TickContext, { x, y }: Pilot, { pointX, pointY }: Wheel): Point {
  const scale = POINTING_REACH / Math.max(1, hypot(pointX, pointY));
  const clear = get(arena).reach(x, y, x + pointX * scale, y + pointY * scale);
  return { x: x + pointX * scale * clear, y: y + pointY * scale * clear };
}

/** Letting the button go makes a call. A pilot who is down may call too, and has most need to. */
export function makeCalls(context: TickContext): void {
  const { state, pilots, input, events } = context;
  for (const pilot of pilots.present) {
    const [wheel, call] = [state(wheels)[pilot.slot], state(calls)[pilot.slot]];
    if (call.left > 0) call.left--;
    const phrase = turnWheel(wheel, input(pilot.slot));
    if (phrase === NO_PHRASE || call.left > CALL_TICKS - QUIET_TICKS) continue;
    const { x, y } = PHRASES[phrase].marks === 'pointed' ? pointedAt(context, pilot, wheel) : pilot;
    Object.assign(call, { phrase, x, y, left: CALL_TICKS });
    Object.assign(events(called).add(), { phrase, x, y, pilot: pilot.slot });
  }
}
