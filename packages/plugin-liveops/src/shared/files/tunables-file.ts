import { FourshipError, readTextFile, type Tunable, type TunableValues } from '@fourship/core/sim';
import { defineDocument, formatList, type DocumentType } from '@fourship/kit/sim';
import { looksLikeKey, meantKey } from '../keys.ts';
import { overridesSchema, type Overrides } from '../overrides.ts';
import { readTypedNumber, refuseIfThousands } from '../typed-number.ts';
import { notTunables, type Entry } from './entry.ts';
import { readCsv } from './read-csv.ts';
import { readJson } from './read-json.ts';

const FORMAT = 'fourship-tunables';

/** An export. It may be as large as one request. */
export const tunablesFile: DocumentType<Overrides> = defineDocument({
  kind: 'a tunables file',
  format: FORMAT,
  maxBytes: 256 * 1024,
  versions: [{ schema: overridesSchema }],
});

/** What a file holds. */
export interface ImportedValues {
  readonly values: TunableValues;
  /** The revision that it was exported from, if it says. */
  readonly revision?: number;
  /** A sentence for each thing that was not taken just as it is written. */
  readonly remarks: readonly string[];
}

function numberOf({ key, value }: Entry, name: string): number {
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  if (typeof value === 'string') return readTypedNumber(value, `In ${name}, ${key}`);
  throw new FourshipError(`In ${name}, ${key} must be a number.`, { code: 'invalid-data' });
}

/** Takes each entry under the key that it means. An unknown key stays as it is: the server's build may have it. */
function valuesOf(entries: readonly Entry[], name: string, tunables: readonly Tunable[]): ImportedValues {
  const byKey = new Map<string, Entry>();
  for (const entry of entries) {
    const key = meantKey(tunables, entry.key) ?? entry.key;
    const earlier = byKey.get(key);
    if (earlier) {
      const lines = earlier.line === entry.line ? `line ${entry.line}` : `lines ${earlier.line} and ${entry.line}`;
      throw new FourshipError(`${name} gives ${key} twice, on ${lines}: keep one.`, { code: 'duplicate-key' });
    }
    const stock = entry.mayGroupThousands ? tunables.find((each) => each.key === key)?.default : undefined;
    if (stock !== undefined) refuseIfThousands(String(entry.value), stock, `In ${name}, ${key}`);
    byKey.set(key, entry);
  }
  const respelled = [...byKey].flatMap(([key, entry]) => (key === entry.key ? [] : `${entry.key} as ${key}`));
  return {
    values: Object.fromEntries([...byKey].map(([key, entry]) => [key, numberOf(entry, name)])),
    remarks: respelled.length > 0 ? [`Read ${formatList(respelled)}.`] : [],
  };
}

/** Reads an export, a saved answer of `GET /api/tunables`, a plain object of keys and numbers, or a CSV. */
export function readTunablesFile(bytes: Uint8Array, name: string, tunables: readonly Tunable[]): ImportedValues {
  const text = readTextFile(bytes, name);
  if (text.trim() === '') throw new FourshipError(`${name} is empty.`, { code: 'empty-file' });
  const isKey = (key: string): boolean => looksLikeKey(tunables, key);
  if (!/^\s*([{[]|\/[/*])/.test(text)) return valuesOf(readCsv(text, name, isKey), name, tunables);

  const { header, entries, ignored } = readJson(text, name, isKey);
  if ((header.format ?? FORMAT) !== FORMAT) throw notTunables(name);
  // A file that was written by hand has no version.
  tunablesFile.checkVersion(Number(header.version ?? 1), name);
  const { values, remarks } = valuesOf(entries, name, tunables);
  const fields = ignored.map((field) => JSON.stringify(field));
  const revision = typeof header.revision === 'number' ? header.revision : undefined;
  return { values, revision, remarks: fields.length > 0 ? [...remarks, `Ignored ${formatList(fields)}.`] : remarks };
}
