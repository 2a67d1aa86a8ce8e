import { ticksIn, type Frame } from '@fourship/core/sim';

/** One tick's inputs from one screen, by place in its party. */
type Row = Frame['inputs'];

/** A missing input repeats for this long, and then goes neutral. */
const REPEAT_TICKS = ticksIn(0.25);

/** After a stall, inputs beyond this many are too old to fly. */
const MAX_WAITING = 16;

/** If an input was waiting all through this many ticks, the queue is deeper than the jitter needs. */
const WINDOW_TICKS = ticksIn(0.5);

/**
 * The inputs of one screen, between their arrival and their tick. A tick takes one however many arrive, so sending
 * faster moves nothing faster. The queue deepens by itself when one is late, and is trimmed when it has some to spare.
 */
export class InputQueue {
  private readonly waiting: Row[] = [];
  private last: Row = [];
  private missed = 0;
  private skipped = 0;
  private window = { ticks: 0, fewest: Infinity };

  push(row: Row): void {
    this.waiting.push(row);
    if (this.waiting.length > MAX_WAITING) this.skipOldest();
  }

  /** This tick's inputs, and how many of the client's that has used up. */
  take(): { readonly row: Row; readonly taken: number } {
    this.trim();
    const row = this.waiting.shift();
    if (!row) return { row: ++this.missed <= REPEAT_TICKS ? this.last : [], taken: 0 };
    const taken = 1 + this.skipped;
    this.last = row;
    this.missed = this.skipped = 0;
    return { row, taken };
  }

  private trim(): void {
    this.window.fewest = Math.min(this.window.fewest, this.waiting.length);
    if (++this.window.ticks < WINDOW_TICKS) return;
    // Two are kept: this tick's and one in hand. Half the rest go, so that each correction is small.
    for (let spare = Math.ceil((this.window.fewest - 2) / 2); spare > 0; spare--) this.skipOldest();
    this.window = { ticks: 0, fewest: Infinity };
  }

  /** Its buttons pass to the next, so that no tap is lost. */
  private skipOldest(): void {
    const [oldest, next] = this.waiting;
    const merged = Array.from({ length: Math.max(oldest.length, next.length) }, (_, member) => {
      const input = next[member] ?? oldest[member];
      return input && { ...input, buttons: input.buttons | (oldest[member]?.buttons ?? 0) };
    });
    this.waiting.splice(0, 2, merged);
    this.skipped++;
  }
}
