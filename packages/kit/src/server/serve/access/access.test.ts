import { readFileSync, statSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { startTestServer, temporaryFolder, TEST_TOKEN } from '../../../testing/server/index.ts';
import { addressBehind } from './client-address.ts';
import { MAX_FAILURES } from './gate.ts';
import { findToken } from './token.ts';

afterEach(() => vi.useRealTimers());

const bearer = (token: string, more = {}) => ({ headers: { Authorization: `Bearer ${token}`, ...more } });
const trading = (link: string) => ({ method: 'POST', body: JSON.stringify({ code: link.split('#code=')[1] }) });

test('a token is made at first start, for its owner alone, and kept', () => {
  const data = join(temporaryFolder(), 'new');
  const token = findToken(undefined, data);
  expect(token).toMatch(/^[0-9a-f]{48}$/);
  expect(findToken('', data)).toBe(token);
  expect(findToken(' given\n', data)).toBe('given');
  const file = join(data, 'console-token');
  expect(readFileSync(file, 'utf8').trim()).toBe(token);
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o077).toBe(0);
});

test("a token file of one's own is read however it was saved, or refused by name and left alone", () => {
  const data = temporaryFolder();
  const file = join(data, 'console-token');
  for (const encoding of ['utf8', 'utf16le'] as const) {
    writeFileSync(file, '\ufeffmy secret \r\n', encoding);
    expect(findToken(undefined, data)).toBe('my secret');
  }
  for (const content of ['two\nlines', 'sécret', 'x'.repeat(1025), Buffer.of(0x89, 0x50, 0x4e)]) {
    writeFileSync(file, content);
    expect(() => findToken(undefined, data)).toThrow(/^The file .*console-token/);
    expect(readFileSync(file)).toEqual(Buffer.from(content));
  }
});

test('the token works only in its header, and never reaches the log', async () => {
  const { request, signed, log, signInLink } = await startTestServer();
  const refused = await request(`/metrics?token=${TEST_TOKEN}&access_token=${TEST_TOKEN}`);
  expect([refused.status, refused.headers.get('WWW-Authenticate')]).toEqual([401, 'Bearer']);
  expect((await request('/metrics', bearer(TEST_TOKEN.slice(0, -1)))).status).toBe(401);
  expect(await (await signed('/metrics')).text()).toMatch(/fourship_http_request_duration_seconds_count.*"401"} 2/);
  await request('/api/session', { method: 'POST', body: `{"${TEST_TOKEN}` });
  expect(log()).toContain('"status":401');
  expect(log() + signInLink).not.toContain(TEST_TOKEN.slice(0, -1));
});

test("a sign-in link's code buys the token once", async () => {
  const { request, signInLink } = await startTestServer();
  const answers = await Promise.all([1, 2, 3].map(() => request('/api/session', trading(signInLink))));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 401, 401]);
  expect(await answers.find(({ ok }) => ok)!.json()).toEqual({ token: TEST_TOKEN });
});

test('a sign-in link expires after a day', async () => {
  const { request, signInLink } = await startTestServer();
  vi.setSystemTime(Date.now() + 24 * 3_600_000);
  expect((await request('/api/session', trading(signInLink))).status).toBe(401);
});

test('an address that keeps guessing is shut out for a minute, and nobody else is', async () => {
  const { request } = await startTestServer({ trustProxy: true });
  const from = async (address: string, token: string) =>
    (await request('/api/session', bearer(token, { 'X-Forwarded-For': address }))).status;
  const guesses = await Promise.all(Array.from({ length: MAX_FAILURES + 5 }, (_, n) => from('192.0.2.1', `${n}`)));
  expect(guesses.filter((status) => status === 401)).toHaveLength(MAX_FAILURES);
  expect([await from('192.0.2.1', TEST_TOKEN), await from('192.0.2.2', TEST_TOKEN)]).toEqual([429, 204]);
  vi.setSystemTime(Date.now() + 61_000);
  expect(await from('192.0.2.1', TEST_TOKEN)).toBe(204);
});

test.each([
  [0, '192.0.2.1', '127.0.0.1'],
  [1, undefined, '127.0.0.1'],
  [1, 'forged, 192.0.2.1', '192.0.2.1'],
  [1, '192.0.2.1:5123', '192.0.2.1'],
  [1, 'nonsense', '127.0.0.1'],
  [2, '198.51.100.1, 192.0.2.1, 10.0.0.1', '192.0.2.1'],
  [1, '[2001:db8:0:1::9]:443', '2001:db8::/56'],
])('behind %i proxies, X-Forwarded-For %j is from %s', (proxies, header, address) => {
  const request = { socket: { remoteAddress: '::ffff:127.0.0.1' }, headers: { 'x-forwarded-for': header } };
  expect(addressBehind(proxies)(request as unknown as IncomingMessage)).toBe(address);
});
