import { effect, untracked, type ReadonlySignal } from '@preact/signals-core';
import { EventEmitter } from 'eventemitter3';

// State that others follow is a signal. A screen that reads its `value` is drawn again when that changes.
export { batch, computed, effect, signal, untracked, type ReadonlySignal, type Signal } from '@preact/signals-core';

/** Calls back after each change, but not for the value that it has now, until the returned function is called. */
export function onChange<T>(source: ReadonlySignal<T>, listener: (value: T) => void): () => void {
  let subscribed = false;
  return effect(() => {
    const { value } = source;
    if (subscribed) untracked(() => listener(value));
    subscribed = true;
  });
}

/** One kind of thing that happens, for the parts that want to hear of it. */
export interface Channel<T = void> {
  /** Listens until the returned function is called. */
  readonly on: (listener: (value: T) => void) => () => void;
  readonly emit: (value: T) => void;
}

/** A channel on eventemitter3. */
export function createChannel<T = void>(): Channel<T> {
  const emitter = new EventEmitter();
  return {
    on(listener) {
      emitter.on('it', listener);
      return () => void emitter.off('it', listener);
    },
    emit: (value) => void emitter.emit('it', value),
  };
}
