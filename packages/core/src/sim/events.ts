import { EventEmitter } from 'eventemitter3';
import type { Run } from './run/context.ts';

/** A kind of event, with the value that each field starts from. */
export interface EventType<E extends object = object> {
  readonly key: string;
  readonly blank: E;
}

/** This tick's events of one kind. The objects are reused next tick, so copy what you keep. */
export interface EventLog<E extends object> {
  readonly count: number;
  at(index: number): Readonly<E>;
  /** Appends a blank event for the caller to fill in. */
  add(): E;
}

/** Declares a kind of event. List it in the plugin's `events`. */
export function defineEvent<E extends Record<keyof E, number>>(key: string, blank: E): EventType<E> {
  return { key, blank };
}

/** A log that allocates only when a tick has more events than any before it. */
export class PooledLog<E extends object> implements EventLog<E> {
  count = 0;
  private readonly pool: E[] = [];
  private readonly blank: E;
  private readonly fields: [keyof E, E[keyof E]][];

  constructor(blank: E) {
    this.blank = blank;
    this.fields = Object.entries(blank) as [keyof E, E[keyof E]][];
  }

  at(index: number): Readonly<E> {
    return this.pool[index];
  }

  add(): E {
    if (this.count === this.pool.length) this.pool.push({ ...this.blank });
    const event = this.pool[this.count++];
    // Not Object.assign, which allocates for each field that has held a fraction.
    for (const field of this.fields) event[field[0]] = field[1];
    return event;
  }
}

/** Carries each tick's events out to drawing, sound and rumble. Nothing flows back in this way. */
export interface EventBus {
  /** Listens until the returned function is called. */
  on<E extends object>(type: EventType<E>, listener: (log: EventLog<E>, run: Run) => void): () => void;
  /** Emits each non-empty log of the tick that `run` has just stepped, once. */
  publish(run: Run): void;
}

/** An event bus on eventemitter3. */
export function createEventBus(): EventBus {
  const emitter = new EventEmitter();
  return {
    on({ key }, listener) {
      emitter.on(key, listener);
      return () => void emitter.off(key, listener);
    },
    publish(run) {
      for (const type of run.eventTypes) {
        const log = run.events(type);
        if (log.count > 0) emitter.emit(type.key, log, run);
      }
    },
  };
}
