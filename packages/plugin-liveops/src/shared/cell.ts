/** A value that can be watched. */
export interface Watched<T> {
  readonly current: () => T;
  /** Calls back after each change, until the returned function is called. */
  readonly onChange: (listener: () => void) => () => void;
}

/** A watched value, as its owner holds it. */
export interface Cell<T> extends Watched<T> {
  readonly set: (value: T) => void;
}

/** Makes a cell. */
export function createCell<T>(value: T): Cell<T> {
  const listeners = new Set<() => void>();
  return {
    current: () => value,
    onChange(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    set(next) {
      value = next;
      for (const listener of [...listeners]) listener();
    },
  };
}
