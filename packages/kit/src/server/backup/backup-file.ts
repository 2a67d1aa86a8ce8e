import { FourshipError, isFourshipError } from '@fourship/core/sim';
import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { constants, createGunzip, createGzip, gunzipSync } from 'node:zlib';
import * as z from 'zod/mini';
import { defineDocument } from '../../sim/index.ts';
import { blame } from '../blame.ts';
import { SQLITE_FILE } from '../serve/data-folder.ts';
import type { Cell, Table } from './catalog.ts';

// A backup is gzipped JSON lines: a header, and then one line for each row. Gzip's checksum and length find damage.

/** What a backup holds. `at` is an ISO 8601 time. */
export interface BackupHeader {
  readonly at: string;
  readonly dialect: 'sqlite' | 'postgres';
  readonly tables: readonly Table[];
}

/** One row, and the place of its table in the header. */
export interface BackupRow {
  readonly table: number;
  readonly cells: readonly Cell[];
}

const FORMAT = 'fourship-backup';
const OPENING = `{"format":"${FORMAT}"`;
/** Enough of a file to unpack its opening from. */
const SNIFF_BYTES = 4096;

const names = z.array(z.string());
const header = defineDocument<BackupHeader>({
  kind: 'a backup',
  format: FORMAT,
  maxBytes: Infinity,
  versions: [
    {
      schema: z.object({
        at: z.string(),
        dialect: z.enum(['sqlite', 'postgres']),
        tables: z.array(z.object({ name: z.string(), columns: names, definition: names })),
      }),
    },
  ],
});

/** Writes a backup that only its owner can read. An earlier one of that name stays until the new one is whole. */
export async function writeBackup(file: string, about: BackupHeader, rows: AsyncIterable<BackupRow[]>): Promise<void> {
  const existing = await stat(file).catch(() => undefined);
  if (existing && !(existing.isFile() && (existing.size === 0 || opensAsBackup(await readStart(file))))) {
    throw new FourshipError(`${file} is there already and is not a backup, so it was left alone.`, { code: 'exists' });
  }
  async function* lines(): AsyncGenerator<string> {
    yield `${JSON.stringify(header.write(about))}\n`;
    for await (const page of rows) {
      yield page.map(({ table, cells }) => `${JSON.stringify([table, ...cells.map(toJson)])}\n`).join('');
    }
  }
  const partial = `${file}.${randomUUID()}.partial`;
  try {
    await pipeline(lines, createGzip(), createWriteStream(partial, { mode: 0o600, flush: true }));
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    blame(`Cannot write ${file}`)(error);
  }
}

/** Reads a backup's header. Damage is known only once `readRows` has reached the end. */
export async function readHeader(file: string): Promise<BackupHeader> {
  const start = await readStart(file);
  if (start.toString('latin1').startsWith('SQLite format 3')) {
    const advice = `to use it, stop the server and copy it into an empty data folder as ${SQLITE_FILE}`;
    throw new FourshipError(`${file} is an SQLite file, not a backup: ${advice}.`, { code: 'other-format' });
  }
  if (!opensAsBackup(start)) {
    const fault = `${file} is not a file as "fourship backup" writes it, or its start is damaged.`;
    throw new FourshipError(fault, { code: 'other-format' });
  }
  for await (const first of readLines(file, (json) => header.read(json, file))) return first;
  throw damaged(file);
}

/** Reads every row, table by table. */
export async function* readRows(file: string, { tables }: BackupHeader): AsyncGenerator<BackupRow> {
  const rows = readLines(file, (json, line) => {
    if (line === 0) return undefined;
    const [table, ...cells] = json as [number, ...JsonCell[]];
    if (cells.length !== tables[table].columns.length) throw damaged(file);
    return { table, cells: cells.map(fromJson) };
  });
  for await (const row of rows) if (row) yield row;
}

type JsonCell = Exclude<Cell, Buffer> | { readonly base64: string };

const toJson = (cell: Cell): JsonCell => (Buffer.isBuffer(cell) ? { base64: cell.toString('base64') } : cell);
const fromJson = (cell: JsonCell): Cell =>
  cell !== null && typeof cell === 'object' ? Buffer.from(cell.base64, 'base64') : cell;

function readStart(file: string): Promise<Buffer> {
  return buffer(createReadStream(file, { end: SNIFF_BYTES })).catch(blame(`Cannot read ${file}`));
}

function opensAsBackup(start: Buffer): boolean {
  try {
    return gunzipSync(start, { finishFlush: constants.Z_SYNC_FLUSH }).toString('latin1').startsWith(OPENING);
  } catch {
    return false;
  }
}

/** Not `readline`, which also ends a line at characters that JSON leaves inside its strings. */
async function* readLines<T>(file: string, read: (json: unknown, line: number) => T): AsyncGenerator<T> {
  const text = createGunzip().setEncoding('utf8');
  // Any fault reaches the loop below, through `text`.
  pipeline(createReadStream(file), text).catch(() => undefined);
  let [rest, count] = ['', 0];
  try {
    for await (const chunk of text) {
      const lines = (chunk as string).split('\n');
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? '';
      for (const line of lines) yield read(JSON.parse(line), count++);
    }
  } catch (error) {
    throw isFourshipError(error) ? error : damaged(file);
  }
  if (rest !== '') throw damaged(file);
}

function damaged(file: string): FourshipError {
  return new FourshipError(`${file} is damaged or cut short, so it cannot be restored.`, { code: 'damaged' });
}
