/** Waits are counted in beats of a timer, not by the clock, so a page that was only busy is not taken for cut off. */
export const BEAT_MS = 500;

/** Does some work with a signal that aborts once the page has spent about this long free to hear an answer. */
export async function withPatience<Result>(ms: number, work: (spent: AbortSignal) => Promise<Result>): Promise<Result> {
  const patience = new AbortController();
  let beats = 0;
  const timer = setInterval(() => {
    if (++beats * BEAT_MS >= ms) patience.abort();
  }, BEAT_MS);
  try {
    return await work(patience.signal);
  } finally {
    clearInterval(timer);
  }
}
