import { clamp, TICKS_PER_SECOND } from '@fourship/core/sim';

/** Ticks to keep in hand at the leanest moment. */
const MARGIN = 1;

/** The leanest moment is looked for over this long. */
const WINDOW_SECONDS = 1.5;

/** How far from true speed the run may be shown, while the buffer is put right. */
const SLOWEST = 0.95;
const FASTEST = 1.15;

/** With more frames than this left over, there has been a stall: speeding up would take too long. */
const MAX_BUFFERED = 30;

/** What is left in hand after jumping ahead. */
const AFTER_JUMP = 4;

/**
 * Shows frames that arrive unevenly at an even pace. It keeps just enough in hand to cover the jitter that it has
 * lately seen, and gets there by running a few percent fast or slow.
 */
export class Playout {
  /** How far real time is into the latest stepped tick, from 0 to 1. */
  fraction = 1;
  /** Ticks still to gain, or to lose when negative. */
  private surplus = 0;
  private window = { seconds: 0, leanest: Infinity };

  /** Of the frames `available`, how many to step unseen to catch up, and then how many to show. */
  plan(seconds: number, available: number): { readonly skip: number; readonly show: number } {
    const ticks = seconds * TICKS_PER_SECOND;
    const adjustment = clamp(this.surplus, ticks * (SLOWEST - 1), ticks * (FASTEST - 1));
    this.surplus -= adjustment;
    const position = this.fraction + ticks + adjustment;
    const due = Math.max(0, Math.ceil(position - 1 - 1e-9));
    const show = Math.min(due, available, MAX_BUFFERED);
    this.fraction = Math.min(1, position - show);
    if (available - show > MAX_BUFFERED) {
      this.surplus = 0;
      this.window = { seconds: 0, leanest: Infinity };
      return { skip: available - show - AFTER_JUMP, show };
    }
    this.observe(seconds, available - show + 1 - this.fraction);
    return { skip: 0, show };
  }

  private observe(seconds: number, inHand: number): void {
    // Counted as if the correction under way were already made.
    this.window.leanest = Math.min(this.window.leanest, inHand - this.surplus);
    this.window.seconds += seconds;
    if (this.window.seconds < WINDOW_SECONDS) return;
    const spare = this.window.leanest - MARGIN;
    // One calm window may be luck, so only half of what is spare is given up.
    this.surplus += spare > 0 ? spare / 2 : spare;
    this.window = { seconds: 0, leanest: Infinity };
  }
}
