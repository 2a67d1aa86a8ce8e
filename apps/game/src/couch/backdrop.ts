import { autopilotFrames, createPacer, ticksIn, type Driver, type Host, type Run } from '@fourship/core/sim';
import { randomSeed } from '@fourship/kit/view';
import { SLOTS } from '../input/crew.ts';
import { newRun } from './new-run.ts';

/** It starts again before the horde is big enough to warm a phone that is only showing a menu. */
const LENGTH = ticksIn(180);
const MAX_TICKS_PER_FRAME = 3;

/** Four bots who fly a scenario behind the title, over and over. */
export function createBackdrop(host: Pick<Host, 'get'>, scenario: string): Driver {
  const begin = (): Run =>
    newRun(host, { scenario, evenIfOff: true, seed: randomSeed(), crew: SLOTS.map(() => ({ bot: true })) });
  const pacer = createPacer(MAX_TICKS_PER_FRAME);
  let run = begin();
  let nextFrame = autopilotFrames(run);

  return {
    get run() {
      return run;
    },
    localPilots: SLOTS,
    isHuman: () => false,
    advance(seconds, step) {
      if (run.outcome !== 'running' || run.tick >= LENGTH) {
        run = begin();
        nextFrame = autopilotFrames(run);
      }
      for (let due = pacer.ticksDue(seconds); due > 0; due--) step(nextFrame());
      return pacer.fraction;
    },
  };
}
