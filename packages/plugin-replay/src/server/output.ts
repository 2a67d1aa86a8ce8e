import { terminal } from '@fourship/core/server';
import { clockTime, type Host } from '@fourship/core/sim';
import { SingleBar } from 'cli-progress';
import type { Position } from '../sim/replay.ts';

/** Shorter replays are over before a bar could be read. */
const LONG_TICKS = 7200;

/** Prints a result. Its lines may quote a file's names, whose control characters must not reach the terminal. */
export function printResult(host: Host, json: boolean | undefined, value: unknown, lines: readonly string[]): void {
  host.get(terminal).result(json, value, lines.map((line) => line.replace(/\p{Cc}+/gu, ' ')).join('\n'));
}

/** A progress bar on stderr. */
export interface Progress {
  /** Takes the run's game time. */
  readonly update: (time: number) => void;
  readonly stop: () => void;
}

/** Shows progress through a long replay: a bar on a terminal, and a line for each tenth in a log. */
export function startProgress(
  host: Host,
  label: string,
  { start, end }: { start: Pick<Position, 'time'>; end: Pick<Position, 'time'> },
): Progress {
  const total = end.time - start.time;
  if (total < LONG_TICKS) return { update: () => undefined, stop: () => undefined };
  if (process.stderr.isTTY) {
    const bar = new SingleBar({
      format: `${label} [{bar}] {percentage}% of ${clockTime(total)}`,
      clearOnComplete: true,
      // Otherwise Ctrl+C would leave the terminal's wrapping switched off.
      linewrap: true,
    });
    bar.start(total, 0);
    return { update: (time) => void (time % 60 === 0 && bar.update(time - start.time)), stop: () => bar.stop() };
  }
  let shown = 0;
  return {
    update(time) {
      const tenths = Math.min(10, Math.floor((10 * (time - start.time)) / total));
      if (tenths <= shown) return;
      shown = tenths;
      host.get(terminal).progress(`${label} [${'='.repeat(tenths).padEnd(10, '-')}] ${tenths * 10}%`);
    },
    stop: () => undefined,
  };
}

/** Does some work under a progress bar, which is put away however the work ends. */
export function withProgress<T>(progress: Progress, work: (update: Progress['update']) => T): T {
  try {
    return work(progress.update);
  } finally {
    progress.stop();
  }
}
