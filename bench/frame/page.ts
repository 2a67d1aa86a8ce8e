// The whole game in a page whose frames are run by hand, one tick to each, so that a frame's script can be timed.
import { DT, type Driver, type Host, type Run } from '@fourship/core/sim';
import { shell, stage, startupTasks } from '@fourship/core/view';
import sim from 'virtual:fourship/sim';
import view from 'virtual:fourship/view';
import { startGame } from '../../apps/game/src/start-game.ts';
import { FRAMES, startLateGame } from '../horde/late-game.ts';

const WARM_UP_FRAMES = 300;

let waiting: FrameRequestCallback[] = [];
let stamp = 0;

let host: Host;
let run: Run;
let warm: Uint8Array;
const provides = [startupTasks.fill((given) => void (host = given))];
const ready = startGame({ sim, view: [...view, { id: 'bench', provides }] });

/** Runs work as a task of its own, which is what the browser counts as script. */
const asTask = (work: () => void): Promise<void> => new Promise((resolve) => setTimeout(() => resolve(work())));

/** Steps and draws this many ticks. Returns the last frame's draw calls. */
async function playFrames(count: number): Promise<number> {
  const engine = host.get(stage).scene.getEngine();
  for (const last = run.tick + count; run.tick < last;) {
    const callbacks = waiting;
    waiting = [];
    stamp += DT * 1000;
    await asTask(() => callbacks.forEach((callback) => callback(stamp)));
    // Waits for the picture, or frames would queue up behind a software rasterizer.
    await engine.readPixels(0, 0, 1, 1);
  }
  return engine._drawCalls.current;
}

/** Steps this many ticks, and draws nothing. */
async function playTicks(count: number): Promise<void> {
  for (let tick = 0; tick < count; tick++) await asTask(() => run.step(FRAMES[run.tick % FRAMES.length]));
}

/** Starts the benchmark's run, and plays it until its times have settled. */
async function warmUp(enemies: number): Promise<void> {
  await ready;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  run = startLateGame(enemies);
  const driver: Driver = {
    run,
    localPilots: [0, 1, 2, 3],
    isHuman: () => false,
    advance(_seconds, step) {
      step(FRAMES[run.tick % FRAMES.length]);
      return 0.5;
    },
  };
  host.get(shell).play(driver, { observed: false, pausable: false });
  await playFrames(WARM_UP_FRAMES);
  warm = run.snapshot();
}

Object.assign(window, { warmUp, playFrames, playTicks, rewind: () => run.restore(warm) });
