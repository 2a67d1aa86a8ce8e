import { NEUTRAL_INPUT, type Frame, type Input, type SentCommand } from './frames/frame.ts';
import { defineService, type Service } from './host/slots.ts';
import type { Point } from './maths.ts';
import type { Run } from './run/context.ts';

/** A bot at one pilot's controls. It only reads the run, and keeps its memory and its chance outside it. */
export interface Autopilot {
  /** This tick's input. Given a `goal`, it heads there as far as danger allows. */
  fly(goal?: Readonly<Point>): Readonly<Input>;
  /** Its answer to a choice that the game has put to this pilot, if one is waiting: the `best` or the `first`. */
  choose(how?: 'best' | 'first'): SentCommand | undefined;
}

/** Makes the autopilot for a roster slot. With no provider, bots sit still. */
export const autopilot: Service<(slot: number) => Autopilot> = defineService<(slot: number) => Autopilot>(
  'autopilot',
  () => ({ fly: () => NEUTRAL_INPUT, choose: () => undefined }),
);

/** Makes each next frame of a run in which every pilot is a bot. */
export function autopilotFrames(run: Run): () => Frame {
  const bots = run.pilots.slots.map(({ slot }) => run.get(autopilot)(slot));
  return () => ({
    inputs: run.pilots.slots.map(({ slot, present }) => (present ? bots[slot].fly() : undefined)),
    commands: run.pilots.present.flatMap(({ slot }) => bots[slot].choose() ?? []),
  });
}
