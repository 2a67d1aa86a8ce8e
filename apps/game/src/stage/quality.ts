/** How richly the picture is drawn. None of it reaches the simulation. */
export interface Quality {
  /** What layers read as `Stage.detail`. */
  readonly detail: number;
  readonly bloom: boolean;
  readonly samples: number;
  readonly maxPixelRatio: number;
  readonly resolution: number;
}

/** From the best to the cheapest. */
export const QUALITY_LEVELS: readonly Quality[] = [
  { detail: 1, bloom: true, samples: 4, maxPixelRatio: 2, resolution: 1 },
  { detail: 0.8, bloom: true, samples: 1, maxPixelRatio: 1.5, resolution: 1 },
  { detail: 0.6, bloom: true, samples: 1, maxPixelRatio: 1, resolution: 1 },
  { detail: 0.4, bloom: false, samples: 1, maxPixelRatio: 1, resolution: 1 },
  { detail: 0.3, bloom: false, samples: 1, maxPixelRatio: 1, resolution: 0.75 },
  { detail: 0.2, bloom: false, samples: 1, maxPixelRatio: 1, resolution: 0.5 },
];

/** Chooses the quality level from how long frames take. */
export interface Governor {
  /** An index into `QUALITY_LEVELS`. */
  readonly level: number;
  /** Takes one frame's milliseconds, and returns whether the level has changed. */
  note(milliseconds: number): boolean;
}

const WINDOW_MS = 1000;
const MIN_FRAMES = 4;
const SLOW = 1.3;
const SMOOTH = 1.08;
const FIRST_PATIENCE = 10;
const HALF_RATE_MS = 1000 / 30;
const isHalfRate = (milliseconds: number): boolean => Math.abs(milliseconds - HALF_RATE_MS) < 1;

/** Judges each second by its median frame, so that one hitch changes nothing. */
export function createGovernor(): Governor {
  const frames: number[] = [];
  let elapsed = 0;
  let target = 1000 / 60;
  let level = 0;
  let smoothWindows = 0;
  let patience = FIRST_PATIENCE;
  let justRaised = false;
  let alwaysHalfRate = true;

  function judge(median: number): void {
    alwaysHalfRate &&= isHalfRate(median);
    smoothWindows = median <= target * SMOOTH ? smoothWindows + 1 : 0;
    const slow = median > target * SLOW;
    // A level that was tried again and failed again is left alone for twice as long.
    if (slow && justRaised) patience *= 2;
    justRaised = level > 0 && smoothWindows >= patience;
    if (justRaised) {
      level--;
      smoothWindows = 0;
    } else if (slow && level < QUALITY_LEVELS.length - 1) {
      level++;
    } else if (slow && alwaysHalfRate) {
      // Nothing made any difference: this is a 30 Hz display, or a phone that is saving power.
      target = HALF_RATE_MS;
      level = 0;
    }
  }

  return {
    get level() {
      return level;
    },
    note(milliseconds) {
      frames.push(milliseconds);
      elapsed += milliseconds;
      if (elapsed < WINDOW_MS || frames.length < MIN_FRAMES) return false;
      const before = level;
      judge(frames.sort((a, b) => a - b)[frames.length >> 1]);
      frames.length = elapsed = 0;
      return level !== before;
    },
  };
}
