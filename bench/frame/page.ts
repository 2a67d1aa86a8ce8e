// The whole game in a page whose frames are run by hand, one tick to each, so that a frame's script can be timed.
import { DT, type Driver, type Host } from '@fourship/core/sim';
import { shell, stage, startupTasks } from '@fourship/core/view';
import sim from 'virtual:fourship/sim';
import view from 'virtual:fourship/view';
import { startGame } from '../../apps/game/src/start-game.ts';
import { FRAMES, startLateGame } from '../horde/late-game.ts';

/** Medians, as the browser has no clock of CPU time and other work on the machine stretches some frames. */
export interface FrameFigures {
  readonly enemies: number;
  readonly tickMs: number;
  /** All of a frame's script but the tick: events, layers, sound, the HUD and Babylon. */
  readonly drawMs: number;
  readonly drawInTicks: number;
  readonly drawCalls: number;
}

const WARM_UP_FRAMES = 240;
const FRAMES_TIMED = 120;

let waiting: FrameRequestCallback[] = [];
let stamp = 0;
window.requestAnimationFrame = (callback) => waiting.push(callback);

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1];
const round = (value: number): number => Math.round(value * 100) / 100;

async function measure(host: Host, enemies: number): Promise<FrameFigures> {
  const played = startLateGame(enemies);
  const ticks: number[] = [];
  const draws: number[] = [];
  const { step } = played;
  const run = Object.assign(played, {
    step(...args: Parameters<typeof step>) {
      const started = performance.now();
      step(...args);
      ticks.push(performance.now() - started);
    },
  });
  const driver: Driver = {
    run,
    localPilots: [0, 1, 2, 3],
    isHuman: () => false,
    advance(_seconds, take) {
      take(FRAMES[run.tick % FRAMES.length]);
      return 0.5;
    },
  };
  host.get(shell).play(driver, { observed: false, pausable: false });
  const engine = host.get(stage).scene.getEngine();
  while (draws.length < WARM_UP_FRAMES + FRAMES_TIMED) {
    const [callbacks, before] = [waiting, ticks.length];
    waiting = [];
    stamp += DT * 1000;
    const started = performance.now();
    for (const callback of callbacks) callback(stamp);
    if (ticks.length > before) draws.push(performance.now() - started - ticks[before]);
    // Waits for the picture, so that rasterizing in software does not share the processor with the next frame.
    await engine.readPixels(0, 0, 1, 1);
    await new Promise((resolve) => setTimeout(resolve));
  }
  const [tickMs, drawMs] = [ticks, draws].map((times) => median(times.slice(-FRAMES_TIMED)));
  const drawCalls = engine._drawCalls.current;
  return { enemies, tickMs: round(tickMs), drawMs: round(drawMs), drawInTicks: round(drawMs / tickMs), drawCalls };
}

let gameHost: Host;
const provides = [startupTasks.fill((host) => void (gameHost = host))];
const ready = startGame({ sim, view: [...view, { id: 'bench', provides }] });

Object.assign(window, { measureFrames: (enemies: number) => ready.then(() => measure(gameHost, enemies)) });
