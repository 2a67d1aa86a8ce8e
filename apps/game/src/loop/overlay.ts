import type { Host, Run, ScheduledSystem } from '@fourship/core/sim';
import { figures, formatNumber, shownIn, t } from '@fourship/kit/sim';
import { append } from '../append.ts';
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
const inMs = (milliseconds: number): string => t('{milliseconds, number, ::.00 group-off} ms', { milliseconds });

function statusOf(run: Run): [string, number][] {
  const shown = shownIn('status', run.all(figures)).filter(({ of }) => of === 'run');
  return shown.map(({ label, read }) => [t(label), read(run, 0)]);
}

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
      [
        t('Frame'),
        t('{time} ({rate} fps)', { time: inMs((seconds * 1000) / frames), rate: Math.round(frames / seconds) }),
      ],
      [t('Slowest'), inMs(worst * 1000)],
      [t('Drawing'), inMs(drawMs / frames)],
      [t('Tick'), inMs(stepMs / ticks)],
      ...[...byPlugin].map(([plugin, total]): [string, string] => [`  ${plugin}`, inMs(total / ticks)]),
      [t('Draw calls'), stage.drawCalls],
      ...(session.run ? statusOf(session.run) : []),
      [t('Pilots'), session.run?.pilots.present.length ?? 0],
      [t('Pixels'), `${stage.canvas.width}×${stage.canvas.height}`],
      [t('Detail'), formatNumber(stage.detail, { style: 'percent' })],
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
