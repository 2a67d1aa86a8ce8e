import { expect, test } from 'vitest';
import { REPORT, serveLiveops } from '../liveops.fixture.ts';
import { MAX_REPORTS_A_MINUTE } from './runs.ts';

test('nothing private is read or written without the token', async () => {
  const { request, tag, read } = await serveLiveops();
  const put = { method: 'PUT', headers: { 'If-Match': await tag() }, body: '{"values": {"Toy.SPEED": 1}}' };
  for (const answer of [
    await request('/api/tunables', put),
    await request('/api/tunables/history'),
    ...(await Promise.all(
      ['runs', 'runs/all', 'runs/summary', 'players', 'errors'].map((path) => request(`/api/${path}`)),
    )),
  ]) {
    expect([answer.status, answer.headers.get('Content-Type')]).toEqual([
      401,
      'application/problem+json; charset=utf-8',
    ]);
  }
  expect((await read('/api/tunables')).revision).toBe(0);
});

test('any origin may read the values and their ETag, and may report, but may not publish', async () => {
  const { request, tag, publish } = await serveLiveops();
  const { headers } = await request('/api/tunables');
  expect(headers.get('Access-Control-Allow-Origin')).toBe('*');
  expect(headers.get('Access-Control-Expose-Headers')).toContain('ETag');
  const preflight = async (path: string) =>
    (await request(path, { method: 'OPTIONS' })).headers.get('Access-Control-Allow-Methods');
  expect([
    await preflight('/api/tunables'),
    await preflight('/ofrep/v1/evaluate/flags'),
    await preflight('/api/runs'),
  ]).toEqual(['GET, POST', 'GET, POST', 'GET, POST']);

  const conditional = { headers: { 'If-None-Match': await tag() } };
  expect((await request('/api/tunables', conditional)).status).toBe(304);
  await publish({});
  expect((await request('/api/tunables', conditional)).status).toBe(200);
});

test('a publish must name the revision that it replaces', async () => {
  const { signed, publish, tag } = await serveLiveops();
  const first = await tag();
  expect((await signed('/api/tunables', { method: 'PUT', body: '{"values": {}}' })).status).toBe(428);
  expect((await publish({}, '', '*')).status).toBe(428);
  expect((await publish({}, '', '"7"')).status).toBe(412);
  const won = await publish({ 'Toy.SPEED': 1 }, '', `W/${first}`);
  expect(won.headers.get('ETag')).toBe(await tag());
  expect(await (await publish({}, '', first)).json()).toMatchObject({
    status: 412,
    revision: 1,
    values: { 'Toy.SPEED': 1 },
  });
});

test('a change with any bad value is refused whole, naming each bad key and its bounds', async () => {
  const { publish, read } = await serveLiveops();
  const values = JSON.parse(
    '{"Toy.GLOW": 0.5, "Toy.SPEED": 11, "Toy.LIVES": 1.5, "Toy.TYPO": 1, "__proto__": 1, "constructor": 1}',
  );
  const { status, detail, errors } = await (await publish(values)).json();
  expect(status).toBe(422);
  expect(errors.map(({ key }: { key: string }) => key)).toEqual(Object.keys(values).slice(1));
  expect(detail).toContain('Toy.SPEED must be a number from 0 to 10, not 11.');
  for (const bad of [{ 'Toy.SPEED': '3' }, { 'Toy.SPEED': null }, [], null, undefined])
    expect((await publish(bad)).status).toBe(422);
  for (const note of [7, 'x'.repeat(2001), 'a\0b']) expect((await publish({}, note)).status).toBe(422);
  expect(await read('/api/tunables')).toEqual({ revision: 0, values: {} });
});

test('a publish names the fields that it ignored, and suggests the key that was meant', async () => {
  const { signed, publish } = await serveLiveops();
  const body = JSON.stringify({ revision: 0, values: {}, startsAt: '2030-01-01', 'Toy.SPEED': 1 });
  const answer = await signed('/api/tunables', { method: 'PUT', headers: { 'If-Match': '0' }, body });
  expect(await answer.json()).toEqual({ revision: 1, values: {}, ignored: ['startsAt', 'Toy.SPEED'] });
  expect(await (await publish({})).json()).toEqual({ revision: 2, values: {} });
  expect((await (await publish({ 'toy.speed': 1 })).json()).detail).toContain('Did you mean Toy.SPEED?');
});

test('of thousands of bad keys, the sentence names ten and the list has all', async () => {
  const values = Object.fromEntries(Array.from({ length: 5000 }, (_, n) => [`Toy.K${n}`, 1]));
  const { detail, errors } = await (await (await serveLiveops()).publish(values)).json();
  expect([detail.match(/Toy\.K/g).length, errors.length]).toEqual([10, 5000]);
  expect(detail).toContain('In all, 5000 values are refused.');
});

test('a bad report is refused with its cause', async () => {
  const { report, read } = await serveLiveops();
  const faults = [
    [{ mode: 'chess' }, 'no mode "chess"'],
    [{ revision: 1 }, 'Revision 1 has not been published'],
    [{ ticks: -1 }, 'at ticks'],
    [{ outcome: 'running' }, 'at outcome'],
    [{ pilots: Array(5).fill(REPORT.pilots[0]) }, 'at pilots'],
    [{ pilots: [{ ...REPORT.pilots[0], hull: '=cmd()' }] }, 'at pilots.0.hull'],
  ] as const;
  for (const [fault, cause] of faults) {
    expect(await (await report({ ...REPORT, ...fault })).json()).toMatchObject({
      status: 422,
      detail: expect.stringContaining(cause),
    });
  }
  expect((await report(REPORT, 'text/plain')).status).toBe(415);
  expect(await read('/api/runs')).toEqual([]);
});

test('reports are limited by address unless an editor sends them, and counted in the metrics', async () => {
  const { report, signed } = await serveLiveops();
  const answers = await Promise.all(Array.from({ length: MAX_REPORTS_A_MINUTE + 2 }, () => report(REPORT)));
  const refused = answers.filter(({ status }) => status === 429);
  expect(refused.map(({ headers }) => headers.has('Retry-After'))).toEqual([true, true]);
  expect(await (await signed('/metrics')).text()).toContain(
    `fourship_runs_reported_total{mode="toy",outcome="lost"} ${MAX_REPORTS_A_MINUTE}`,
  );
  const post = (headers: object) =>
    signed('/api/runs', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', ...headers },
      body: JSON.stringify(REPORT),
    });
  expect([(await post({})).status, (await post({ Authorization: 'Bearer wrong' })).status]).toEqual([204, 401]);
});
