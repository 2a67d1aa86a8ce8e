import { OWNER_HEADER, UPLOAD_TYPE } from '@fourship/kit/sim';
import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { DIST, TOKEN, type TestServer } from '../../e2e/support/server.ts';
import { HARMLESS, publish, sendSigned } from '../../packages/plugin-netplay/src/testing/admin.fixture.ts';

/** Pins an all-time board on which pilots take no harm, and has bots fly the whole of it. */
export async function flyLongRun({ url, data }: TestServer, pilots: number): Promise<{ file: Buffer; ticks: number }> {
  await publish(url, HARMLESS);
  await sendSigned(url, 'DELETE', '/api/board-moderation/boards/sector-open');
  const path = join(data, 'long.fsreplay');
  const flown = await promisify(execFile)(process.execPath, [
    join(DIST, 'cli.js'),
    'boards',
    'fly',
    'sector-open',
    path,
    '--pilots',
    `${pilots}`,
    '--url',
    url,
    '--json',
  ]);
  const { outcome, ticks } = JSON.parse(flown.stdout) as { outcome?: string; ticks: number };
  if (outcome !== 'won') throw new Error(`The bots did not win: ${flown.stdout}`);
  return { file: readFileSync(path), ticks };
}

/** Sends it as a new owner. A copy is flown to its end before it is found to be one, so each costs the same. */
export function sendRun({ url }: TestServer, file: Buffer): Promise<Response> {
  const owner = randomBytes(16).toString('hex');
  const headers = { Authorization: `Bearer ${TOKEN}`, 'Content-Type': UPLOAD_TYPE, [OWNER_HEADER]: owner };
  return fetch(`${url}/api/boards/sector-open/entries?name=Par`, {
    method: 'POST',
    headers,
    body: new Uint8Array(file),
  });
}
