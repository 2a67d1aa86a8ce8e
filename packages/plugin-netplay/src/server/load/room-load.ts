import { TICKS_PER_SECOND } from '@fourship/core/sim';
import { TICKS_PER_MESSAGE } from '../../protocol/limits.ts';
import { FULL_PACE } from '../../protocol/lobby.ts';

/** A room steps one message's ticks in a turn. Nobody sees the first any later, and the second finds the caches warm. */
export const TURN_MS: number = (1000 * TICKS_PER_MESSAGE) / TICKS_PER_SECOND;

/** A pace is told in steps of this many percent, so that its wobble costs no traffic. */
const PACE_STEP = 5;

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
  private spent = { wall: 0, cpu: 0, turns: 0, dropped: 0 };

  /** `cost` is what it is taken to need until it has been measured. */
  constructor(cost: number) {
    this.cost = cost;
    this.costs = Array.from({ length: 5 }, () => cost);
  }

  /** Counts a turn, and those before it for which there was no time. */
  count(wall: number, cpu: number, dropped: number): void {
    // One long turn, such as a run's first, must not keep it waiting for seconds.
    this.had += Math.min(wall, TURN_MS);
    this.spent.wall += wall;
    this.spent.cpu += cpu;
    this.spent.turns++;
    this.spent.dropped += dropped;
  }

  /** Ends a second. `overhead` is its share of the work outside turns. Turns that were lost count only when `crowded`. */
  review(overhead: number, crowded: boolean): void {
    const { wall, cpu, turns, dropped } = this.spent;
    this.had /= 2;
    if (turns === 0) return;
    this.spent = { wall: 0, cpu: 0, turns: 0, dropped: 0 };
    // The clock also counts other programs, and processor time other threads.
    this.costs = [...this.costs.slice(1), Math.min(wall, cpu) / (turns * TURN_MS) + overhead];
    this.paces = [...this.paces.slice(1), crowded ? turns / (turns + dropped) : 1];
    this.cost = medianOf(this.costs);
    this.pace = Math.max(1, Math.round((medianOf(this.paces) * FULL_PACE) / PACE_STEP)) * PACE_STEP;
  }
}

function medianOf(samples: readonly number[]): number {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1];
}
