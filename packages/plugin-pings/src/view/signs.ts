import type { Point, Pilot } from '@fourship/core/sim';
import type { Moment } from '@fourship/core/view';
import { calls } from '../sim/make-calls.ts';
import { PHRASES, type Phrase } from '../sim/phrases.ts';
import { isOpen, turnWheel, wheels, type Wheel } from '../sim/wheel.ts';

/** A pilot's wheel, while it is open and they are at this screen. In a room it answers before the run does. */
export function wheelOf({ run, driver }: Moment, slot: number): Wheel | undefined {
  if (!driver.isHuman(slot) || run.held || run.outcome !== 'running') return undefined;
  const wheel = { ...run.state(wheels)[slot] };
  for (const input of driver.inputsAhead?.(slot) ?? []) turnWheel(wheel, input);
  return isOpen(wheel) ? wheel : undefined;
}

/** What a pilot is saying, and where: at the place that it marks, or else at their ship. */
export function callOf(moment: Moment, pilot: Pilot): { phrase: Phrase; place: Readonly<Point> } | undefined {
  const call = moment.run.state(calls)[pilot.slot];
  if (call.left === 0 || moment.run.outcome !== 'running') return undefined;
  const phrase = PHRASES[call.phrase];
  return { phrase, place: phrase.marks ? call : moment.positionOf(pilot) };
}
