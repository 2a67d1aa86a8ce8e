import { FourshipError, readJsonFile, type TunableValues } from '@fourship/core/sim';
import type { Overrides } from './overrides.ts';
import { readTypedNumber } from './typed-number.ts';

const FORMAT = 'fourship-tunables';
const VERSION = 1;
/** As much as one request may carry. */
export const MAX_FILE_BYTES: number = 256 * 1024;

/** The text of an export. */
export function writeTunablesFile({ revision, values }: Overrides): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, revision, values }, null, 2)}\n`;
}

/** Refuses a file that is too large, before it is read. */
export function checkFileSize(bytes: number, name: string): void {
  if (bytes > MAX_FILE_BYTES)
    throw new FourshipError(`${name} is over ${MAX_FILE_BYTES / 1024} kB, the limit for tunables.`);
}

/** Reads an export, a saved answer of `GET /api/tunables`, or a plain object of keys and numbers. */
export function readTunablesFile(bytes: Uint8Array, name: string): TunableValues {
  const file = readJsonFile(bytes, name);
  const notTunables = new FourshipError(
    `${name} is not a tunables file: it needs "values", with a number for each key.`,
  );
  if (!isRecord(file) || (file.format ?? FORMAT) !== FORMAT) throw notTunables;
  // Any other JSON has no key like Namespace.CONSTANT. A bare `{}` is more often a mistake than a wish to clear everything.
  const isPlain = !('values' in file) && Object.keys(file).some((key) => key.includes('.'));
  if (!isPlain && !('values' in file || 'format' in file)) throw notTunables;
  const version = Number(file.version ?? VERSION);
  if (version > VERSION) {
    throw new FourshipError(`${name} has format ${version}, and this release reads up to ${VERSION}: update Fourship.`);
  }
  const values = isPlain ? file : file.values;
  if (!isRecord(values)) throw notTunables;
  return Object.fromEntries(
    Object.entries(values).map(([key, value]) => [key, numberFrom(value, `In ${name}, ${key}`)]),
  );
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function numberFrom(value: unknown, what: string): number {
  if (typeof value === 'number') return value;
  if (typeof value === 'string') return readTypedNumber(value, what);
  throw new FourshipError(`${what} must be a number.`);
}
