import { routes } from '@fourship/core/server';
import { FourshipError } from '@fourship/core/sim';
import type { Express } from 'express';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { startTestServer, temporaryFolder } from '../../../testing/server/index.ts';

function serveSites() {
  // A build may well be under a folder whose name starts with a dot.
  const folder = join(temporaryFolder(), '.cache');
  const files = {
    'game/index.html': '<html><head><meta charset="utf-8" /></head></html>',
    'game/sw.js': 'worker',
    'game/assets/a-1234.js': 'script',
    'game/assets/a-1234.js.br': brotliCompressSync('script'),
    'game/assets/a-1234.js.gz': gzipSync('script'),
    'console/index.html': '<html>console</html>',
    'cli.js': 'the command',
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return startTestServer({ folder });
}

test("the game's page says that it has a server, under a strict policy that works on plain HTTP", async () => {
  const response = await (await serveSites()).request('/?mode=mission');
  expect(await response.text()).toContain('<head><meta name="fourship-server" content="./">');
  const policy = response.headers.get('Content-Security-Policy');
  expect(policy).toContain("default-src 'none';script-src 'self' 'wasm-unsafe-eval';");
  expect(policy).not.toMatch(/(?<!wasm-)unsafe|upgrade-insecure|\*/);
  expect(response.headers.get('X-Content-Type-Options')).toBe('nosniff');
  expect(response.headers.has('Strict-Transport-Security')).toBe(false);
});

test('assets are sent compressed and cached for good, but never the pages or the service worker', async () => {
  const { request } = await serveSites();
  for (const [accepted, sent] of [
    ['gzip, br', 'br'],
    ['gzip', 'gzip'],
    ['identity', null],
  ]) {
    const asset = await request('/assets/a-1234.js', { headers: { 'Accept-Encoding': accepted! } });
    expect([asset.headers.get('Content-Encoding'), await asset.text()]).toEqual([sent, 'script']);
    expect(asset.headers.get('Content-Type')).toContain('javascript');
    expect(asset.headers.get('Cache-Control')).toContain('immutable');
  }
  for (const path of ['/', '/index.html', '/sw.js', '/console/']) {
    expect((await request(path)).headers.get('Cache-Control')).toBe('no-cache');
  }
  expect((await request('/console', { redirect: 'manual' })).headers.get('Location')).toBe('console/');
});

test.each(['/nothing', '/assets/old-0000.js', '/cli.js', '/..%2fcli.js', '/console/..%2fcli.js', '/%zz', '/%00'])(
  '%s is a problem, and is not cached',
  async (path) => {
    const response = await (await serveSites()).request(path);
    expect([400, 404]).toContain(response.status);
    expect(response.headers.get('Content-Type')).toContain('application/problem+json');
    expect(response.headers.get('Cache-Control')).toBe('no-store');
  },
);

test('bad bodies and failing routes are answered as problems that give nothing away', async () => {
  const addRoutes = (_host: unknown, app: Express) => {
    app.post('/echo', (_request, response) => void response.json({}));
    app.get('/refused', () => Promise.reject(new FourshipError('No such thing.', { code: 'no-thing' })));
    app.get('/broken', () => Promise.reject(new Error('a private detail')));
    return undefined;
  };
  const plugin = { id: 'toy', provides: [routes.fill({ load: async () => ({ default: addRoutes }) })] };
  const { request, log } = await startTestServer({ server: [plugin] });
  const post = (body: BodyInit, headers = {}) => request('/echo', { method: 'POST', body, headers });
  const bodyOf = (bytes: number) => `["${'x'.repeat(bytes - 4)}"]`;

  expect((await post(bodyOf(256 * 1024))).status).toBe(200);
  expect(await (await post(bodyOf(256 * 1024 + 1))).json()).toMatchObject({
    status: 413,
    code: 'payload-too-large',
    detail: expect.stringContaining('256 kB'),
  });
  expect((await post(gzipSync(bodyOf(300_000)), { 'Content-Encoding': 'gzip' })).status).toBe(413);
  expect((await post('{"cut')).status).toBe(400);
  expect(await (await request('/refused')).json()).toMatchObject({
    status: 422,
    code: 'no-thing',
    detail: 'No such thing.',
  });
  const broken = await request('/broken');
  expect([broken.status, (await broken.text()).includes('private')]).toEqual([500, false]);
  expect(log()).toContain('a private detail');
  for (const line of log().trim().split('\n')) expect(JSON.parse(line)).toHaveProperty('level');
});
