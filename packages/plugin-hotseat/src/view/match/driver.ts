import {
  createPacer,
  NEUTRAL_INPUT,
  type Driver,
  type Frame,
  type Input,
  type Run,
  type SentCommand,
} from '@fourship/core/sim';
import type { Controls } from '@fourship/core/view';
import { Button } from '@fourship/plugin-survival/contract';
import { briefing } from '../../sim/briefing.ts';

const MAX_CATCH_UP = 15;

/** A person's sortie, as the driver flies it. */
export interface Piloting {
  /** Flies in the person's place. */
  readonly bot?: () => Frame;
  /** Called after each frame has been stepped. */
  readonly stepped: (frame: Frame) => void;
}

/** One driver for a whole match. It shows whichever run it is given, and steps it only during a `fly`. */
export interface MatchDriver extends Driver {
  run: Run;
  /** Steps the run on show to its end. */
  fly(piloting: Piloting): Promise<void>;
  /** Waits while the game is not paused. Nothing that is awaited here ends once the driver has been put away. */
  wait(seconds: number, progress?: (secondsLeft: number) => void): Promise<void>;
  exportMatch(): void;
}

/** Any device that has gathered may fly the turn, so friends can pass a pad or keep their own. */
function readAnyone(controls: Controls): Input {
  const inputs = controls.players.map((player) => controls.read(player));
  const moving = inputs.find(({ moveX, moveY }) => moveX !== 0 || moveY !== 0);
  const aiming = inputs.find(({ aimX, aimY }) => aimX !== 0 || aimY !== 0);
  const lead = moving ?? aiming ?? inputs.at(0) ?? NEUTRAL_INPUT;
  return { ...lead, buttons: inputs.reduce((all, { buttons }) => all | (buttons & ~Button.autoAim), lead.buttons) };
}

/** Makes the driver, showing `first`. */
export function createMatchDriver(
  controls: Controls,
  first: Run,
  hooks: Pick<MatchDriver, 'exportMatch' | 'dispose'>,
): MatchDriver {
  let pacer = createPacer(MAX_CATCH_UP);
  let piloting: (Piloting & { landed: () => void }) | undefined;
  let timer: { left: number; progress?: (left: number) => void; done: () => void } | undefined;
  let commands: SentCommand[] = [];
  let waited = false;

  const driver: MatchDriver = {
    ...hooks,
    run: first,
    localPilots: [0],
    isHuman: () => piloting !== undefined && !piloting.bot,
    nameOf: (slot) => driver.run.setup.crew.at(slot)?.name,
    seatOf: () => driver.run.get(briefing).seat,
    send(command) {
      if (piloting && !piloting.bot) commands.push(command);
    },
    fly: (next) =>
      new Promise((landed) => {
        // Taps made before the turn are read and dropped.
        readAnyone(controls);
        pacer = createPacer(MAX_CATCH_UP);
        commands = [];
        waited = false;
        piloting = { ...next, landed };
      }),
    wait: (left, progress) => new Promise((done) => (timer = { left, progress, done })),
    advance(seconds, step) {
      if (timer && (timer.left -= seconds) > 0) timer.progress?.(timer.left);
      else timer?.done();
      if (!piloting) return 1;
      for (let due = pacer.ticksDue(seconds); due > 0 && driver.run.outcome === 'running'; due--) {
        const frame = piloting.bot?.() ?? { inputs: [readAnyone(controls)], commands: commands.splice(0) };
        // A held run only waits for a pick, so a long think adds one frame to the save and no more.
        const waits = driver.run.held && frame.commands.length === 0;
        if (waits && waited) break;
        waited = waits;
        step(frame);
        piloting.stepped(frame);
      }
      if (driver.run.outcome === 'running') return pacer.fraction;
      piloting.landed();
      piloting = undefined;
      return 1;
    },
  };
  return driver;
}
