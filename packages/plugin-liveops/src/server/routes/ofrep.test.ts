import { temporaryFolder } from '@fourship/kit/testing/server';
import { OFREPProvider } from '@openfeature/ofrep-provider';
import { OFREPWebProvider } from '@openfeature/ofrep-web-provider';
import { OpenFeature as OnServer } from '@openfeature/server-sdk';
import { OpenFeature as OnWeb } from '@openfeature/web-sdk';
import { expect, onTestFinished, test, vi } from 'vitest';
import { speed, toy } from '../../shared/toy.fixture.ts';
import { serveLiveops } from '../liveops.fixture.ts';

const FLAGS = '/ofrep/v1/evaluate/flags';

test.each(['', '/'])(
  "OpenFeature's server provider reads single flags, from an address that ends in %j",
  async (end) => {
    const { url, publish } = await serveLiveops();
    await OnServer.setProviderAndWait(new OFREPProvider({ baseUrl: url + end }));
    onTestFinished(() => OnServer.close());
    const client = OnServer.getClient();
    expect(await client.getNumberDetails('Toy.SPEED', -1)).toMatchObject({ value: 2, variant: 'default' });
    await publish({ 'Toy.SPEED': 0 });
    expect(await client.getNumberDetails('Toy.SPEED', -1, { targetingKey: 'ada' })).toMatchObject({
      value: 0,
      variant: 'override',
      flagMetadata: { revision: 1 },
    });
    expect(await client.getNumberDetails('Toy.NONE', -1)).toMatchObject({ value: -1, errorCode: 'FLAG_NOT_FOUND' });
  },
);

test("OpenFeature's web provider reads them in bulk, polls for 304s and follows a publish", async () => {
  const { url, publish } = await serveLiveops();
  const statuses: number[] = [];
  const fetchImplementation: typeof fetch = async (...args) => {
    const response = await fetch(...args);
    statuses.push(response.status);
    return response;
  };
  await OnWeb.setProviderAndWait(
    new OFREPWebProvider({ baseUrl: `${url}/`, pollInterval: 20, cacheMode: 'disabled', fetchImplementation }),
  );
  onTestFinished(() => OnWeb.close());
  const read = (key: string) => OnWeb.getClient().getNumberValue(key, -1);
  expect([read('Toy.SPEED'), read('Toy.LIVES')]).toEqual([2, 3]);
  await vi.waitUntil(() => statuses.includes(304), 60_000);
  await publish({ 'Toy.SPEED': 7.5 });
  await expect.poll(() => read('Toy.SPEED'), { timeout: 60_000 }).toBe(7.5);
});

test('a tunable that may have a fraction is always written with one, and a whole one never', async () => {
  const { request } = await serveLiveops();
  const written = async (path: string) =>
    (await (await request(path, { method: 'POST' })).text()).match(/(?<="value":)[^,]+/g);
  expect([await written(FLAGS), await written(`${FLAGS}/Toy.SPEED`)]).toEqual([['1.0', '3', '2.0', '1', '1'], ['2.0']]);
});

test('a release that narrows a bound serves the default, under a new ETag', async () => {
  const data = temporaryFolder();
  const old = await serveLiveops({ data, sim: [{ ...toy, tunables: [speed] }] });
  await old.publish({ 'Toy.SPEED': 9 });
  const tag = (await old.request(FLAGS, { method: 'POST' })).headers.get('ETag')!;
  const next = await serveLiveops({ data, sim: [{ ...toy, tunables: [{ ...speed, max: 5 }] }] });
  const answer = await next.request(FLAGS, { method: 'POST', headers: { 'If-None-Match': tag } });
  expect((await answer.json()).flags).toContainEqual({
    key: 'Toy.SPEED',
    value: 2,
    reason: 'STATIC',
    variant: 'default',
  });
});

test("a body that is not JSON is refused in the protocol's own form", async () => {
  const answer = await (await serveLiveops()).request(`${FLAGS}/Toy.SPEED`, { method: 'POST', body: '{' });
  expect([answer.status, await answer.json()]).toMatchObject([400, { key: 'Toy.SPEED', errorCode: 'PARSE_ERROR' }]);
});
