import { MAX_PILOTS } from '../frames/frame.ts';
import { fixedBytes } from './fixed-store.ts';
import { fieldsAt, type Slice, type SliceOptions, type Store } from './slice.ts';

/** What a plain field may hold. A list keeps the length that it is declared with. */
export type PlainValue = number | boolean | number[];

type Plain = Record<string, PlainValue>;

/** Declares one plain object of state, by its first values. */
export function defineNumbers<T extends Record<keyof T, PlainValue>>(
  key: string,
  initial: T,
  options: SliceOptions<keyof T> = {},
): Slice<T> {
  return {
    key,
    since: options.since,
    createStore({ revision }) {
      const value = copyOf(initial);
      return { value, ...plainStore([value], initial, fieldsAt(revision, initial, options)) };
    },
  };
}

/** Declares one plain object for each roster slot. Core resets a pilot's when they join or leave. */
export function definePerPilot<T extends Record<keyof T, PlainValue>>(
  key: string,
  initial: T,
  options: SliceOptions<keyof T> = {},
): Slice<readonly T[]> {
  return {
    key,
    since: options.since,
    createStore({ revision }) {
      const value = Array.from({ length: MAX_PILOTS }, () => copyOf(initial));
      return {
        value,
        ...plainStore(value, initial, fieldsAt(revision, initial, options)),
        resetPilot: (slot) => void Object.assign(value[slot], copyOf(initial)),
      };
    },
  };
}

/** Through JSON, so that V8 gives the object fast fields however many it has. */
function copyOf<T extends object>(initial: T): T {
  return JSON.parse(JSON.stringify(initial)) as T;
}

function plainStore(records: readonly Plain[], initial: Plain, names: readonly string[]): Omit<Store, 'value'> {
  const widths = names.map((name) => (Array.isArray(initial[name]) ? initial[name].length : 1));
  const packed = new Float64Array(records.length * widths.reduce((sum, width) => sum + width, 0));

  function pack(): void {
    let at = 0;
    for (const record of records) {
      for (let field = 0; field < names.length; field++) {
        const value = record[names[field]];
        if (typeof value === 'object') for (let i = 0; i < widths[field]; i++) packed[at++] = value[i];
        else packed[at++] = Number(value);
      }
    }
  }

  function unpack(): void {
    let at = 0;
    for (const record of records) {
      for (let field = 0; field < names.length; field++) {
        const value = record[names[field]];
        if (typeof value === 'object') for (let i = 0; i < widths[field]; i++) value[i] = packed[at++];
        else record[names[field]] = typeof value === 'boolean' ? packed[at++] !== 0 : packed[at++];
      }
    }
  }

  const isBroken = (value: PlainValue): boolean => [value].flat().some((item) => !Number.isFinite(Number(item)));
  return {
    ...fixedBytes(packed.buffer, pack, unpack),
    layout: names.map((name, field) => `${name}*${widths[field]}`).join(),
    findNonFinite: () => names.find((name) => records.some((record) => isBroken(record[name]))),
  };
}
