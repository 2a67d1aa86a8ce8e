import { terminal } from '@fourship/core/server';
import { FourshipError, isFourshipError, messageOf, parse, readTextFile, type Host } from '@fourship/core/sim';
import { createReadStream } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { readAnswer } from '../../shared/answers.ts';
import { changesBetween } from '../../shared/changes.ts';
import { overridesSchema, type Overrides } from '../../shared/overrides.ts';
import { checkFileSize, MAX_FILE_BYTES, readTunablesFile, writeTunablesFile } from '../../shared/tunables-file.ts';

/** The flags of `export` and `import`. */
export interface TransferFlags {
  readonly url: string;
  readonly note?: string;
  readonly data?: string;
  readonly json?: boolean;
}

const TIMEOUT_MS = 15_000;

const CAUSES: Readonly<Partial<Record<string, string>>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ECONNREFUSED: 'no server is listening there',
};

/** `fourship tunables export`. */
export async function exportTo(host: Host, file: string, { url, json }: TransferFlags): Promise<void> {
  const live = await ask(endpointAt(url));
  await writeFile(file, writeTunablesFile(live)).catch(blame(`Cannot write ${file}`));
  host.get(terminal).result(json, live, `Saved the overrides of revision ${live.revision} to ${file}.`);
}

/** `fourship tunables import`. */
export async function importFrom(host: Host, file: string, { url, note, data, json }: TransferFlags): Promise<void> {
  const endpoint = endpointAt(url);
  const values = readTunablesFile(await readSmallFile(file).catch(blame(`Cannot read ${file}`)), file);
  const token = await findToken(endpoint, data ?? '.data');
  const before = await ask(endpoint);
  const after = await ask(endpoint, {
    method: 'PUT',
    headers: {
      Authorization: `Bearer ${token}`,
      'Content-Type': 'application/json',
      'If-Match': `"${before.revision}"`,
    },
    body: JSON.stringify({ values, note: note ?? `Imported from ${basename(file)}` }),
  });
  const lines = changesBetween(before.values, after.values).map(
    ({ key, from, to }) => `${key}: ${from ?? 'default'} → ${to ?? 'default'}`,
  );
  host.get(terminal).result(json, after, [...lines, `Published revision ${after.revision}.`].join('\n'));
}

/** A pipe has no size to ask for, so this reads one byte past the limit and no further. */
async function readSmallFile(file: string): Promise<Uint8Array> {
  const bytes = await buffer(createReadStream(file, { end: MAX_FILE_BYTES }));
  checkFileSize(bytes.length, file);
  return bytes;
}

function blame(what: string): (error: unknown) => never {
  return (error) => {
    if (isFourshipError(error)) throw error;
    // Where a name has two addresses, as localhost does, Node's error has a code but an empty message.
    const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    throw new FourshipError(`${what}: ${CAUSES[cause.code ?? ''] ?? (messageOf(cause) || cause.code)}.`);
  };
}

/** Takes the game's address or the console's. */
function endpointAt(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new FourshipError("--url must be the server's address, such as http://127.0.0.1:4444.");
  }
  return new URL(`${url.origin}${url.pathname.replace(/(\/console)?\/*$/, '')}/api/tunables`);
}

/** A data folder's token is for the server on this machine, so it is sent to no other. */
async function findToken({ hostname }: URL, data: string): Promise<string> {
  let token = process.env.FOURSHIP_CONSOLE_TOKEN?.trim() ?? '';
  if (token === '' && ['127.0.0.1', 'localhost', '[::1]'].includes(hostname)) {
    const file = join(data, 'console-token');
    token = readTextFile(await readFile(file).catch(() => Buffer.of()), `The file ${file}`).trim();
  }
  if (/^[ -~]+$/.test(token)) return token;
  throw new FourshipError("Importing needs the console's token: set FOURSHIP_CONSOLE_TOKEN, or give a local --data.");
}

async function ask(endpoint: URL, init?: RequestInit): Promise<Overrides> {
  const response = await fetch(endpoint, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(
    blame(`Cannot reach ${endpoint.origin}`),
  );
  return parse(overridesSchema, await readAnswer(response), "The server's answer");
}
