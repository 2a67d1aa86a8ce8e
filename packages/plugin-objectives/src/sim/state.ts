import { defineEvent, defineNumbers, defineStream, type EventType, type Random, type Slice } from '@fourship/core/sim';

/** The objective that is open, and the run's count of them. */
export interface Quest {
  /** An index into the table, or −1 while none is open. */
  row: number;
  begun: number;
  done: number;
  /** The game time at which the last began. */
  since: number;
  /** From 0 to 1. */
  progress: number;
  x: number;
  y: number;
  /** A second place: where a hauler is bound, or the other switch. */
  x2: number;
  y2: number;
  /** Two numbers of the task's own. */
  first: number;
  second: number;
}

export const quest: Slice<Quest> = defineNumbers<Quest>('objectives.quest', {
  row: -1,
  begun: 0,
  done: 0,
  since: 0,
  progress: 0,
  x: 0,
  y: 0,
  x2: 0,
  y2: 0,
  first: 0,
  second: 0,
});

export const chance: Slice<Random> = defineStream('objectives.chance');

/** What became of an objective. */
export const Turn = { begun: 0, done: 1, missed: 2 } as const;

/** An objective took one of `Turn`. */
export const turned: EventType<Record<'x' | 'y' | 'turn', number>> = defineEvent('objectives.turned', {
  x: 0,
  y: 0,
  turn: 0,
});
