/** Slow work that pauses now and then, so that a server can let its rooms tick in between. */
export type Steps<Result> = Generator<void, Result, void>;

/** Does all of the work at once. */
export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
