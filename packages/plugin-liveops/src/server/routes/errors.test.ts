import { temporaryFolder } from '@fourship/kit/testing/server';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { serveLiveops } from '../liveops.fixture.ts';
import { MAX_ERRORS_A_MINUTE } from './errors.ts';

/** Maps a script's first character to the second line of `src/hud.ts`, or with `AAEA` to the third. */
function writeMap(folder: string, script: string, mappings: string, source: string) {
  mkdirSync(join(folder, 'source-maps'), { recursive: true });
  const map = { version: 3, sources: ['src/hud.ts'], sourcesContent: [source], names: [], mappings };
  writeFileSync(join(folder, 'source-maps', `${script}.map`), JSON.stringify(map));
}

async function serve() {
  const folder = temporaryFolder();
  const server = await serveLiveops({ folder });
  const post = (path: string, body: object) =>
    server.request(path, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
  const raise = (file: string, more = {}) =>
    post('/api/errors', {
      build: 'aa',
      message: 'TypeError: No bar 1',
      stack: [{ file, line: 1, column: 1 }],
      ...more,
    });
  return { ...server, folder, post, raise };
}

test('one bug is one group with a readable stack, though its line has moved in another build', async () => {
  const { folder, data, raise, read, signed } = await serve();
  writeMap(folder, 'hud-AAAAAAAA.js', 'AACA', '\n  bar.fill();');
  writeMap(data, 'hud-BBBBBBBB.js', 'AAEA', '\n\n  bar.fill();');
  await raise('hud-AAAAAAAA.js');
  await raise('hud-BBBBBBBB.js', { build: 'bb', message: 'TypeError: No bar 22' });
  await raise('unmapped.js');
  const groups = await read('/api/errors');
  const mapped = groups.find(({ count }: { count: number }) => count === 2);
  expect(mapped).toMatchObject({ stack: [{ file: 'src/hud.ts', column: 1, code: 'bar.fill();' }], builds: [{}, {}] });
  expect((await signed(`/api/errors/${mapped.id}`, { method: 'DELETE' })).status).toBe(204);
  expect((await signed(`/api/errors/${mapped.id}`, { method: 'DELETE' })).status).toBe(404);
  expect(await read('/api/errors')).toMatchObject([{ stack: [{ file: 'unmapped.js', line: 1, column: 1 }] }]);
});

test('a report keeps no address and nothing that was not asked for, and a bad one is refused', async () => {
  const { raise, read, request } = await serve();
  await raise('a.js', { message: 'Lost 10.1.2.3', room: 'WXYZ' });
  expect(JSON.stringify(await read('/api/errors'))).not.toMatch(/10\.1\.2|WXYZ/);
  for (const [answer, cause] of [
    [await raise('../a.js'), 'at stack.0.file'],
    [await raise('a.js', { message: 'x'.repeat(301) }), 'at message'],
  ] as const) {
    expect(await answer.json()).toMatchObject({ status: 422, detail: expect.stringContaining(cause) });
  }
  expect((await request('/api/errors/00', { method: 'DELETE' })).status).toBe(401);
});

test('errors are limited by address, in answers that any origin can read', async () => {
  const { raise } = await serve();
  const answers = await Promise.all(Array.from({ length: MAX_ERRORS_A_MINUTE + 1 }, () => raise('a.js')));
  expect(answers.filter(({ status }) => status === 429)).toHaveLength(1);
  expect(answers.every(({ headers }) => headers.get('Access-Control-Allow-Origin') === '*')).toBe(true);
});

test('a visit is counted under today, and must name a cohort', async () => {
  const { post, read } = await serve();
  expect((await post('/api/players', { cohort: 'Ada' })).status).toBe(422);
  expect((await post('/api/players', { cohort: 'new' })).status).toBe(204);
  expect((await read('/api/players')).at(-1)).toMatchObject({ players: 1, newPlayers: 1 });
});
