import { TICKS_PER_SECOND } from '@fourship/core/sim';
import { FULL_PACE } from '../../protocol/lobby.ts';

/** The time that one tick stands for. */
export const TICK_MS: number = 1000 / TICKS_PER_SECOND;

/** A pace is told in steps of this many percent, so that its wobble costs no traffic. */
const PACE_STEP = 5;

/** How the whole process spent the second that has just ended. */
export interface Second {
  /** For how much of its turns' time it had the processor, and was not waiting for other programs. */
  readonly cpuShare: number;
  /** Each room's part of the work outside turns, as a share of a core. */
  readonly overhead: number;
  /** Whether dropped ticks are to be put down to its rooms. */
  readonly crowded: boolean;
}

/** What one room has lately cost, and how fast it has gone. Each is a median, which one bad second does not move. */
export class RoomLoad {
  /** The share of a core that it needs at full speed. */
  cost: number;
  /** In percent of full speed. */
  pace: number = FULL_PACE;
  /** Milliseconds in its turns, with older ones counting for less. Whoever has had least goes first. */
  had = 0;
  private costs: number[];
  private paces = [1, 1, 1];
  private spent = { ms: 0, ticks: 0, dropped: 0 };

  /** `cost` is what it is taken to need until it has been measured. */
  constructor(cost: number) {
    this.cost = cost;
    this.costs = Array.from({ length: 5 }, () => cost);
  }

  /** Counts a turn of so many ticks, and those before it for which there was no time. */
  count(ms: number, ticks: number, dropped: number): void {
    // One long turn, such as a run's first, must not keep it waiting for seconds.
    this.had += Math.min(ms, ticks * TICK_MS);
    this.spent.ms += ms;
    this.spent.ticks += ticks;
    this.spent.dropped += dropped;
  }

  review({ cpuShare, overhead, crowded }: Second): void {
    const { ms, ticks, dropped } = this.spent;
    this.had /= 2;
    if (ticks === 0) return;
    this.spent = { ms: 0, ticks: 0, dropped: 0 };
    this.costs = [...this.costs.slice(1), (ms * cpuShare) / (ticks * TICK_MS) + overhead];
    this.paces = [...this.paces.slice(1), crowded ? ticks / (ticks + dropped) : 1];
    this.cost = medianOf(this.costs);
    this.pace = Math.max(1, Math.round((medianOf(this.paces) * FULL_PACE) / PACE_STEP)) * PACE_STEP;
  }
}

function medianOf(samples: readonly number[]): number {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1];
}
