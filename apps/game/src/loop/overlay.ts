import { summarise, type Host, type ScheduledSystem } from '@fourship/core/sim';
import { append } from '../page.ts';
import { gameSettings } from '../settings/store.ts';
import { screenStack } from '../shell/screen-stack.ts';
import { gameStage } from '../stage/create-stage.ts';
import { gameSession } from './session.ts';

/** The performance figures in the corner of the screen. */
export interface Overlay {
  /** Takes one drawn frame: the real time since the last, and the script time spent stepping and drawing. */
  note(seconds: number, stepMs: number, drawMs: number): void;
}

const REFRESH_SECONDS = 0.5;
const noFrames = (): Record<'frames' | 'seconds' | 'worst' | 'stepMs' | 'drawMs' | 'ticks', number> => ({
  frames: 0,
  seconds: 0,
  worst: 0,
  stepMs: 0,
  drawMs: 0,
  ticks: 0,
});
const inMs = (milliseconds: number): string => `${milliseconds.toFixed(2)} ms`;

/** Shows means over each half second while the setting is on. Systems are timed only then. */
export function createOverlay(host: Host, parent: HTMLElement): Overlay {
  const session = host.get(gameSession);
  const stage = host.get(gameStage);
  const element = append(parent, 'pre', 'game-overlay');
  element.dataset.testid = 'overlay';
  const byPlugin = new Map<string, number>();
  let sums = noFrames();

  function timeSystem(system: ScheduledSystem, runIt: () => void): void {
    const started = performance.now();
    runIt();
    byPlugin.set(system.plugin, (byPlugin.get(system.plugin) ?? 0) + performance.now() - started);
    if (system === session.run?.systems.at(-1)) sums.ticks++;
  }

  function rows(): [string, string | number][] {
    const { frames, seconds, worst, stepMs, drawMs } = sums;
    const ticks = Math.max(1, sums.ticks);
    return [
      ['Frame', `${inMs((seconds * 1000) / frames)} (${Math.round(frames / seconds)} fps)`],
      ['Slowest', inMs(worst * 1000)],
      ['Drawing', inMs(drawMs / frames)],
      ['Tick', inMs(stepMs / ticks)],
      ...[...byPlugin].map(([plugin, total]): [string, string] => [`  ${plugin}`, inMs(total / ticks)]),
      ['Draw calls', stage.drawCalls],
      ['Enemies', session.run ? summarise(session.run).enemies : 0],
      ['Pilots', session.run?.pilots.present.length ?? 0],
      ['Pixels', `${stage.engine.getRenderWidth()}×${stage.engine.getRenderHeight()}`],
      ['Detail', `${Math.round(stage.detail * 100)}%`],
    ];
  }

  function show(lines: readonly [string, string | number][]): void {
    element.textContent = lines.map(([label, value]) => `${label.padEnd(15)}${value}`).join('\n');
    sums = noFrames();
    byPlugin.clear();
  }

  return {
    note(seconds, stepMs, drawMs) {
      const wanted = host.get(gameSettings).current.overlay && !host.get(screenStack).covered;
      session.around = wanted ? timeSystem : undefined;
      if (!wanted) return element.textContent ? show([]) : undefined;
      sums.frames++;
      sums.seconds += seconds;
      sums.worst = Math.max(sums.worst, seconds);
      sums.stepMs += stepMs;
      sums.drawMs += drawMs;
      if (sums.seconds >= REFRESH_SECONDS) show(rows());
    },
  };
}
