import { ByteWriter, MAX_PILOTS, type Input } from '@fourship/core/sim';
import { refusal } from '@fourship/kit/sim';
import { checkLength } from '../limits.ts';
import { COLUMNS_PER_PILOT, inputFromColumns, MAX_COLUMNS } from './row.ts';
import { notFinite, streamRows } from './stream-rows.ts';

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
  const packed = new ByteWriter();
  const inputs = new Uint8Array(MAX_PILOTS * INPUT_BYTES);
  let [rows, pilots] = [0, 1];
  const { seed, cutShort } = streamRows(file, what, (row, number) => {
    checkLength((rows = number), what);
    const numbers = readRow(row, number, what);
    inputs.fill(0);
    for (let slot = 0; slot * COLUMNS_PER_PILOT < numbers.length; slot++) {
      const columns = numbers.slice(slot * COLUMNS_PER_PILOT, (slot + 1) * COLUMNS_PER_PILOT);
      if (columns.every((value) => value === 0)) continue;
      pilots = Math.max(pilots, slot + 1);
      const { moveX, moveY, aimX, aimY, buttons } = inputFromColumns(columns);
      inputs.set([moveX, moveY, aimX, aimY, buttons], slot * INPUT_BYTES);
    }
    packed.bytes(inputs);
  });
  if (cutShort && seed === undefined) throw refusal('cut-short', '{what} is cut short before its seed.', { what });
  const inputsAt = unpacker(new Int8Array(packed.finish().buffer));
  return { seed: readSeed(seed, what), rows, pilots, cutShort, inputsAt };
}

/** Made apart from the reading, so that it does not keep the file alive. */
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
  if (value === undefined) throw refusal('bad-seed', '{what} has no "seed".', { what });
  const seed = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  if (typeof seed === 'number' && (seed >>> 0 === seed || (seed | 0) === seed)) return seed >>> 0;
  const values = { what, seed: JSON.stringify(value).slice(0, 40) };
  throw refusal('bad-seed', 'The seed of {what} must be a whole number that fits 32 bits, not {seed}.', values);
}

function readRow(values: unknown, row: number, what: string): number[] {
  if (!Array.isArray(values)) throw refusal('bad-row', 'In {what}, row {row} is not a list of numbers.', { what, row });
  const count = values.length;
  if (count % COLUMNS_PER_PILOT !== 0) {
    throw refusal(
      'bad-row',
      'In {what}, row {row} has {count, plural, one {one value} other {# values}}, which is not whole pilots of 6 each.',
      { what, row, count },
    );
  }
  if (count > MAX_COLUMNS) {
    throw refusal('bad-row', 'In {what}, row {row} has {count} values, which is more than 4 pilots.', {
      what,
      row,
      count,
    });
  }
  return values.map((value: unknown, column) => {
    if (typeof value === 'boolean' || Number.isFinite(value)) return Number(value);
    throw notFinite(what, row, column + 1);
  });
}
