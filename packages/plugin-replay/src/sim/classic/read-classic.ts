import { FourshipError, MAX_PILOTS, type Input } from '@fourship/core/sim';
import { parseText } from './parse-text.ts';
import { COLUMNS_PER_PILOT, inputFromColumns, MAX_COLUMNS } from './row.ts';

/** What a classic file holds. */
export interface Classic {
  readonly seed: number;
  readonly rows: number;
  /** Up to the last slot that is ever non-zero, and at least one. */
  readonly pilots: number;
  readonly cutShort: boolean;
  /** A row's inputs, by slot. */
  readonly inputsAt: (row: number) => Input[];
}

const INPUT_BYTES = 5;

/** Reads a classic replay. Errors name `what`, and count rows from 1. */
export function readClassic(file: Uint8Array, what: string): Classic {
  const { seed: uncheckedSeed, rows, cutShort } = parseText(file, what);
  if (cutShort && uncheckedSeed === undefined) throw new FourshipError(`${what} is cut short before its seed.`);
  const seed = readSeed(uncheckedSeed, what);

  const packed = new Int8Array(rows.length * MAX_PILOTS * INPUT_BYTES);
  let pilots = 1;
  for (let row = 0; row < rows.length; row++) {
    const numbers = readRow(rows.at(row), row, what);
    for (let slot = 0; slot * COLUMNS_PER_PILOT < numbers.length; slot++) {
      const columns = numbers.slice(slot * COLUMNS_PER_PILOT, (slot + 1) * COLUMNS_PER_PILOT);
      if (columns.every((value) => value === 0)) continue;
      pilots = Math.max(pilots, slot + 1);
      const { moveX, moveY, aimX, aimY, buttons } = inputFromColumns(columns);
      packed.set([moveX, moveY, aimX, aimY, buttons], (row * MAX_PILOTS + slot) * INPUT_BYTES);
    }
  }
  return { seed, rows: rows.length, pilots, cutShort, inputsAt: unpacker(packed) };
}

/** Made apart from the reading, so that it does not keep the text alive. */
function unpacker(packed: Int8Array): Classic['inputsAt'] {
  return (row) =>
    Array.from({ length: MAX_PILOTS }, (_, slot) => {
      const at = (row * MAX_PILOTS + slot) * INPUT_BYTES;
      const [moveX, moveY, aimX, aimY, buttons] = packed.subarray(at, at + INPUT_BYTES);
      return { moveX, moveY, aimX, aimY, buttons };
    });
}

/** Takes 32 bits, signed or not, as a number or as a string. */
function readSeed(value: unknown, what: string): number {
  if (value === undefined) throw new FourshipError(`${what} has no "seed".`);
  const seed = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  if (typeof seed === 'number' && (seed >>> 0 === seed || (seed | 0) === seed)) return seed >>> 0;
  throw new FourshipError(`The seed of ${what} must be a whole number that fits 32 bits, not ${describe(value)}.`);
}

function readRow(row: unknown, index: number, what: string): number[] {
  const fault = (cause: string): FourshipError => new FourshipError(`In ${what}, row ${index + 1} ${cause}.`);
  if (row === undefined) throw fault('is not valid JSON');
  if (!Array.isArray(row)) throw fault(`is ${describe(row)}, not a list of numbers`);
  if (row.length % COLUMNS_PER_PILOT !== 0) {
    throw fault(
      `has ${row.length === 1 ? 'one value' : `${row.length} values`}, which is not whole pilots of ${COLUMNS_PER_PILOT} each`,
    );
  }
  if (row.length > MAX_COLUMNS) throw fault(`has ${row.length} values, which is more than ${MAX_PILOTS} pilots`);
  return row.map((value: unknown, column) => {
    if (typeof value === 'boolean' || Number.isFinite(value)) return Number(value);
    throw fault(`has a value that is not a finite number in column ${column + 1}: ${describe(value)}`);
  });
}

function describe(value: unknown): string {
  if (typeof value === 'string') return `the text ${JSON.stringify(value.slice(0, 40))}`;
  if (typeof value === 'number' || typeof value === 'boolean' || value === null) return String(value);
  return Array.isArray(value) ? 'a list' : 'an object';
}
