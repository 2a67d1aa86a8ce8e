import { HASH_START, mix, mixAll } from '../hash.ts';
import { fieldsAt, type Slice, type SliceOptions, type Store } from './slice.ts';

/** The array behind each type of column. */
export interface ColumnArrays {
  f64: Float64Array;
  f32: Float32Array;
  i32: Int32Array;
  u32: Uint32Array;
  i16: Int16Array;
  u16: Uint16Array;
  i8: Int8Array;
  u8: Uint8Array;
}

/** A table's columns: the type of each, by name. */
export type Columns = Readonly<Record<string, keyof ColumnArrays>>;

/** What every table has besides its columns. */
export interface Rows {
  /** Rows below this are live. Lower it to drop the last rows. */
  count: number;
  readonly capacity: number;
  /** Appends a row of zeros and returns its index, or −1 when the table is full. */
  add(): number;
  /** Moves the last row into this one's place, so remove while counting down. */
  remove(row: number): void;
}

/** Typed columns of one length. The arrays are never replaced, but a row index lasts only one tick. */
export type Table<C extends Columns> = Rows & { readonly [Name in keyof C]: ColumnArrays[C[Name]] };

const ARRAYS = {
  f64: Float64Array,
  f32: Float32Array,
  i32: Int32Array,
  u32: Uint32Array,
  i16: Int16Array,
  u16: Uint16Array,
  i8: Int8Array,
  u8: Uint8Array,
} as const;

const COUNT_BYTES = 4;

interface Column {
  readonly name: string;
  readonly width: number;
  readonly values: ColumnArrays[keyof ColumnArrays];
  readonly bytes: Uint8Array;
  readonly words: Int32Array;
}

/** Declares a table of up to `capacity` rows. Only live rows are snapshotted and hashed. */
export function defineTable<const C extends Columns>(
  key: string,
  capacity: number,
  columns: C,
  options: SliceOptions<keyof C> = {},
): Slice<Table<C>> {
  return {
    key,
    since: options.since,
    createStore({ revision }) {
      const all = Object.entries(columns).map(([name, type]) => createColumn(name, type, capacity));
      const table = createRows(capacity, all);
      for (const { name, values } of all) Object.defineProperty(table, name, { value: values, enumerable: true });
      const names = fieldsAt(revision, columns, options);
      const kept = names.flatMap((name) => all.filter((column) => column.name === name));
      const layout = names.map((name) => `${name}:${columns[name]}`).join();
      return { value: table as Table<C>, layout, ...tableStore(table, kept) };
    },
  };
}

function createColumn(name: string, type: keyof ColumnArrays, capacity: number): Column {
  const width = ARRAYS[type].BYTES_PER_ELEMENT;
  const buffer = new ArrayBuffer(Math.ceil((capacity * width) / 4) * 4);
  const values = new ARRAYS[type](buffer, 0, capacity);
  return { name, width, values, bytes: new Uint8Array(buffer), words: new Int32Array(buffer) };
}

function createRows(capacity: number, columns: readonly Column[]): Rows {
  // Moving rows as integers keeps these loops to two kinds of array, which engines compile well and never box.
  const wide = columns.filter(({ width }) => width >= 4);
  const narrow = columns.filter(({ width }) => width < 4);
  const rows: Rows = {
    count: 0,
    capacity,
    add() {
      if (rows.count >= capacity) return -1;
      const row = rows.count++;
      for (const { words, width } of wide) for (let i = 0, n = width >> 2; i < n; i++) words[row * n + i] = 0;
      for (const { bytes, width } of narrow) for (let i = 0; i < width; i++) bytes[row * width + i] = 0;
      return row;
    },
    remove(row) {
      const last = --rows.count;
      for (const { words, width } of wide) {
        for (let i = 0, n = width >> 2; i < n; i++) words[row * n + i] = words[last * n + i];
      }
      for (const { bytes, width } of narrow) {
        for (let i = 0; i < width; i++) bytes[row * width + i] = bytes[last * width + i];
      }
    },
  };
  return rows;
}

function tableStore(table: Rows, columns: readonly Column[]): Omit<Store, 'value' | 'layout'> {
  const rowBytes = columns.reduce((sum, { width }) => sum + width, 0);
  const viewOf = (bytes: Uint8Array, offset: number): DataView =>
    new DataView(bytes.buffer, bytes.byteOffset + offset, COUNT_BYTES);
  return {
    byteLength: () => COUNT_BYTES + table.count * rowBytes,
    save(bytes, offset) {
      viewOf(bytes, offset).setUint32(0, table.count, true);
      let at = offset + COUNT_BYTES;
      for (const column of columns) {
        bytes.set(column.bytes.subarray(0, table.count * column.width), at);
        at += table.count * column.width;
      }
    },
    measure(bytes, offset) {
      if (offset + COUNT_BYTES > bytes.length) return NaN;
      const count = viewOf(bytes, offset).getUint32(0, true);
      return count <= table.capacity ? COUNT_BYTES + count * rowBytes : NaN;
    },
    load(bytes, offset) {
      table.count = viewOf(bytes, offset).getUint32(0, true);
      let at = offset + COUNT_BYTES;
      for (const column of columns) column.bytes.set(bytes.subarray(at, (at += table.count * column.width)));
    },
    hash() {
      let hash = mix(HASH_START, table.count);
      for (const { bytes, words, width } of columns) {
        const length = table.count * width;
        hash = mixAll(hash, words, length >> 2);
        for (let i = length & ~3; i < length; i++) hash = mix(hash, bytes[i]);
      }
      return hash;
    },
    findNonFinite: () =>
      columns.find(({ values }) => values.subarray(0, table.count).some((value) => !Number.isFinite(value)))?.name,
  };
}
