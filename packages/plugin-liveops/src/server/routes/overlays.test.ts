import { expect, onTestFinished, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { REPORT, serveLiveops } from '../liveops.fixture.ts';

const FAST = { values: { 'Toy.SPEED': 7 }, note: 'Faster' };
const FLAGS = '/ofrep/v1/evaluate/flags';

function setClock(time: string) {
  vi.setSystemTime(time);
  onTestFinished(() => void vi.useRealTimers());
}

test('an overlay is made, listed, sent back changed and deleted, and History has each step', async () => {
  const { putOverlay, read, signed } = await serveLiveops();
  const made = await putOverlay('fast', { ...FAST, from: '2099-01-01T19:00+01:00', until: null });
  const fast = { ...FAST, name: 'fast', share: 1, from: '2099-01-01T18:00:00.000Z' };
  expect(await made.json()).toEqual({ ...fast, revision: 1, state: 'scheduled' });
  const [listed] = await read('/api/overlays');
  expect(listed).toEqual({ ...fast, state: 'scheduled' });
  expect((await putOverlay('fast', { ...listed, share: 0.1 })).status).toBe(200);
  const remove = async () => (await signed('/api/overlays/fast', { method: 'DELETE' })).status;
  expect([await remove(), await remove(), await read('/api/overlays')]).toEqual([200, 404, []]);
  const history = await read('/api/tunables/history');
  expect(history.map(({ overlays }: { overlays: unknown }) => overlays)).toEqual([
    undefined,
    [{ ...fast, share: 0.1 }],
    [fast],
  ]);
});

test.each<[string, object, string]>([
  ['fast', { from: '2030-01-01T10:00' }, 'at from: it must be an ISO time with its zone'],
  ['fast', { until: '2030-02-30T10:00:00Z' }, 'at until: it must be an ISO time'],
  ['fast', { from: '2030-01-02T00:00:00Z', until: '2030-01-01T00:00:00Z' }, 'must end after it starts'],
  ['fast', { untill: '2030-01-01T00:00:00Z' }, 'no place for "untill"'],
  ['fast', { share: 10 }, 'a tenth of the players is 0.1'],
  ['fast', { values: { 'Toy.SPED': 1 } }, 'Did you mean Toy.SPEED?'],
  ['fast', { values: { 'Toy.SPEED': 11 } }, 'from 0 to 10, not 11'],
  ['double%20xp', {}, 'such as "double-xp"'],
])('%s with %j is refused, and says why', async (name, change, reason) => {
  const { putOverlay, read } = await serveLiveops();
  const answer = await putOverlay(name, { ...FAST, ...change });
  expect([answer.status, (await answer.json()).detail]).toEqual([422, expect.stringContaining(reason)]);
  expect(await read('/api/tunables/history')).toEqual([]);
});

test('a write needs a token, and an If-Match that is sent must be fresh', async () => {
  const { putOverlay, request, signed } = await serveLiveops();
  expect((await request('/api/overlays')).status).toBe(401);
  expect((await request('/api/overlays/fast', { method: 'PUT', body: JSON.stringify(FAST) })).status).toBe(401);
  const condition = { 'If-Match': (await signed('/api/overlays')).headers.get('ETag')! };
  expect((await putOverlay('fast', FAST, condition)).status).toBe(200);
  expect((await putOverlay('fast', FAST, condition)).status).toBe(412);
});

test('pages are told of an overlay only while it runs, and its start makes no write stale', async () => {
  const { putOverlay, request, tag, publish } = await serveLiveops();
  await putOverlay('fast', { ...FAST, from: '2099-01-01T00:00:00Z' });
  expect(await (await request('/api/tunables')).json()).toEqual({ revision: 1, values: {} });
  const before = await tag();
  setClock('2099-01-01T00:00:00Z');
  const answer = await request('/api/tunables', { headers: { 'If-None-Match': before } });
  expect(await answer.json()).toEqual({
    revision: 1,
    values: {},
    running: [{ name: 'fast', values: FAST.values, share: 1 }],
  });
  expect((await publish({ 'Toy.LIVES': 4 }, '', before)).status).toBe(200);
});

test('a rollback restores the overlays and the message, and any other publish keeps them', async () => {
  const { putOverlay, signed, publish, read, tag } = await serveLiveops();
  const put = async (path: string, body: unknown) =>
    signed(path, { method: 'PUT', headers: { 'If-Match': await tag() }, body: JSON.stringify(body) });
  await putOverlay('fast', FAST);
  await put('/api/message', { message: ' Double XP\r\nall weekend ' });
  await publish({ 'Toy.LIVES': 4 });
  const whole = { message: 'Double XP all weekend', running: [{ name: 'fast' }] };
  expect(await read('/api/tunables')).toMatchObject({ revision: 3, ...whole });
  await put('/api/tunables', { values: {}, restore: 0 });
  expect(await read('/api/tunables')).toEqual({ revision: 4, values: {} });
  await put('/api/tunables', { values: {}, restore: 2 });
  expect(await read('/api/tunables')).toMatchObject({ revision: 5, ...whole });
  expect((await put('/api/tunables', { values: {}, restore: 9 })).status).toBe(422);
  expect((await put('/api/message', { message: 'x'.repeat(201) })).status).toBe(422);
});

test('OFREP answers by targetingKey, and its ETag follows the side and the clock', async () => {
  const { putOverlay, request } = await serveLiveops();
  await putOverlay('fast', { ...FAST, share: 0.5, until: '2099-01-01T00:00:00Z' });
  const ask = (path: string, targetingKey: unknown, headers = {}) =>
    request(path, { method: 'POST', headers, body: JSON.stringify({ context: { targetingKey } }) });
  const speedOf = async (key: unknown) => (await ask(`${FLAGS}/Toy.SPEED`, key)).json();
  const flags = await Promise.all(Array.from({ length: 12 }, (_, n) => speedOf(`${n}`)));
  const [on, off] = [7, 2].map((speed) => flags.findIndex(({ value }) => value === speed));
  expect([await speedOf(on), await speedOf(off), await speedOf(undefined)]).toMatchObject([
    { value: 7, variant: 'overlay:fast', reason: 'SPLIT' },
    { value: 2, variant: 'default', reason: 'SPLIT' },
    { value: 2 },
  ]);

  const condition = { 'If-None-Match': (await ask(FLAGS, `${on}`)).headers.get('ETag')! };
  const statusOf = async (key: number) => (await ask(FLAGS, `${key}`, condition)).status;
  expect([await statusOf(on), await statusOf(off)]).toEqual([304, 200]);
  setClock('2099-01-01T00:00:00Z');
  expect(await statusOf(on)).toBe(200);
});

test('while an overlay is on, a page of the first release reads the published values and reports its run', async () => {
  const { putOverlay, publish, request, report } = await serveLiveops();
  await publish({ 'Toy.LIVES': 4 });
  await putOverlay('fast', FAST);
  // That page's own schema.
  const schema = z.object({ revision: z.int32().check(z.gte(0)), values: z.record(z.string(), z.number()) });
  const live = z.parse(schema, await (await request('/api/tunables', { cache: 'no-cache' })).json());
  expect(live).toEqual({ revision: 2, values: { 'Toy.LIVES': 4 } });
  expect((await report({ ...REPORT, revision: live.revision })).status).toBe(204);
});

test('while an overlay is on, a script that reads, changes and writes back neither drops it nor bakes it in', async () => {
  const { putOverlay, request, signed, read } = await serveLiveops();
  await putOverlay('fast', FAST);
  const answer = await request('/api/tunables');
  const live = await answer.json();
  live.values['Toy.LIVES'] = 4;
  const headers = { 'If-Match': answer.headers.get('ETag')! };
  const written = await signed('/api/tunables', { method: 'PUT', headers, body: JSON.stringify(live) });
  expect(await written.json()).toEqual({ revision: 2, values: { 'Toy.LIVES': 4 }, running: live.running });
  expect(await read('/api/overlays')).toMatchObject([{ ...FAST, state: 'on' }]);
});

test('an experiment counts runs flown on its present values and share, and keeps bots apart', async () => {
  const { putOverlay, publish, report, read, signed } = await serveLiveops();
  await putOverlay('fast', { ...FAST, share: 0.1 });
  await putOverlay('fast', { ...FAST, share: 0.5 });
  await publish({ 'Toy.LIVES': 4 });
  await report({ ...REPORT, revision: 1, sides: { fast: 'on' } });
  await report({ ...REPORT, revision: 2, sides: { fast: 'on' } });
  await report({ ...REPORT, revision: 3, sides: { fast: 'off' } });
  await report({ ...REPORT, revision: 3, sides: { fast: 'off' }, bots: true });
  await report({ ...REPORT, revision: 3 });
  expect(await read('/api/overlays/fast/experiment')).toMatchObject({
    runs: { on: 1, off: 1 },
    flownBy: { people: 2, bots: 1 },
    setAside: 1,
    verdict: 'too-early',
  });
  expect((await read('/api/overlays/fast/experiment?bots=true')).runs).toEqual({ on: 0, off: 1 });
  expect((await read('/api/overlays/fast/experiment?mode=other')).runs).toEqual({ on: 0, off: 0 });
  expect((await signed('/api/overlays/slow/experiment')).status).toBe(404);
});
