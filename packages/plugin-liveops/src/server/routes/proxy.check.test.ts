import { freePort, TEST_TOKEN } from '@fourship/kit/testing/server';
import { expect, test } from 'vitest';
import { startNginx } from '../../../../plugin-netplay/src/testing/programs.fixture.ts';
import { serveLiveops } from '../liveops.fixture.ts';

test('behind an nginx that compresses, and so weakens each ETag, reads get 304 and a stale publish 412', async () => {
  const [{ url }, port] = [await serveLiveops(), await freePort()];
  const gzip = 'gzip on; gzip_types application/json; gzip_min_length 1;';
  await startNginx(`server { listen 127.0.0.1:${port}; ${gzip} location / { proxy_pass ${url}; } }`, port);
  const ask = (method: string, path: string, headers = {}, body?: string) =>
    fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body });

  for (const [method, path] of [
    ['GET', '/api/tunables'],
    ['POST', '/ofrep/v1/evaluate/flags'],
  ]) {
    const tag = (await ask(method, path)).headers.get('ETag');
    expect(tag).toMatch(/^W\//);
    expect((await ask(method, path, { 'If-None-Match': tag })).status).toBe(304);
  }

  const tag = (await ask('GET', '/api/tunables')).headers.get('ETag');
  const publish = () =>
    ask(
      'PUT',
      '/api/tunables',
      { Authorization: `Bearer ${TEST_TOKEN}`, 'If-Match': tag },
      '{"values": {"Toy.SPEED": 1}}',
    );
  expect([(await publish()).status, (await publish()).status]).toEqual([200, 412]);
});
