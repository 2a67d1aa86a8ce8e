/** How often each room's chores come round. It leaves a third of a second for a checkpoint, before its room must wait. */
const ROUND_MS = 660;

/** Rooms have their chores done in this many batches. A batch is far cheaper than as many single calls, and still short. */
const BATCHES = 6;

/** Work that each room needs about every two thirds of a second, however slowly its run is going. */
export class Chores {
  private readonly batches = Array.from({ length: BATCHES }, () => new Set<() => void>());
  private timer: NodeJS.Timeout | undefined;
  private done = 0;

  /** Returns what stops it. */
  add(chore: () => void): () => void {
    const batch = this.batches.reduce((least, each) => (each.size < least.size ? each : least)).add(chore);
    this.timer ??= setInterval(() => this.doWhatIsDue(), ROUND_MS / BATCHES);
    return () => {
      batch.delete(chore);
      if (this.batches.some(({ size }) => size > 0)) return;
      clearInterval(this.timer);
      this.timer = undefined;
    };
  }

  /** By the clock, so that a timer which is late each time does not stretch the round. */
  private doWhatIsDue(): void {
    const due = Math.floor((performance.now() * BATCHES) / ROUND_MS);
    for (this.done = Math.max(this.done, due - BATCHES); this.done < due; this.done++) {
      for (const chore of this.batches[this.done % BATCHES]) chore();
    }
  }
}
