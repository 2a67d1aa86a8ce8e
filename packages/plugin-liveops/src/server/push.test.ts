import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import type { Showing } from '../shared/overlays.ts';
import { serveLiveops } from './liveops.fixture.ts';

/** Follows the link that the route gives, as a script would. */
async function listen({ url }: { url: string }) {
  const route = `${url}/api/tunables`;
  const [, link] = /^<(.+)>; rel="monitor"$/.exec((await fetch(route)).headers.get('Link')!)!;
  const socket = new WebSocket(new URL(link, route));
  onTestFinished(() => socket.terminate());
  const heard: Showing[] = [];
  socket.on('message', (data) => void (String(data) && heard.push(JSON.parse(String(data)))));
  const next = () => vi.waitUntil(() => heard.shift(), { interval: 2, timeout: 30_000 });
  return { socket, next };
}

test('a page is told what is live, and then of a publish through any process', async () => {
  const one = await serveLiveops();
  const other = await serveLiveops({ data: one.data });
  await one.publish({ 'Toy.SPEED': 4 });
  const pages = [await listen(other), await listen(one)];
  for (const { next } of pages) expect(await next()).toEqual({ revision: 1, values: { 'Toy.SPEED': 4 } });
  await one.publish({ 'Toy.SPEED': 5 });
  for (const { next } of pages) expect(await next()).toEqual(await one.read('/api/tunables'));
});

test('an overlay’s start and end are pushed by the clock, with its share and without its note', async () => {
  const server = await serveLiveops();
  const [from, until] = ['2099-03-06T18:00:00.000Z', '2099-03-09T06:00:00.000Z'];
  const values = { 'Toy.SPEED': 7 };
  await server.putOverlay('weekend', { values, share: 0.5, note: 'Secret', from, until });
  const { next } = await listen(server);
  onTestFinished(() => void vi.useRealTimers());
  expect(await next()).toEqual({ revision: 1, values: {} });
  vi.setSystemTime(from);
  expect(await next()).toEqual({ revision: 1, values: {}, running: [{ name: 'weekend', values, share: 0.5 }] });
  vi.setSystemTime(until);
  expect(await next()).toEqual({ revision: 1, values: {} });
});

test('a page that talks is cut off and forgotten', async () => {
  const server = await serveLiveops();
  const { socket, next } = await listen(server);
  const listeners = async () =>
    /^fourship_tunables_listeners (\d+)/m.exec(await (await server.signed('/metrics')).text())![1];
  await next();
  expect(await listeners()).toBe('1');
  socket.send('hello');
  await once(socket, 'close');
  await expect.poll(listeners, { timeout: 30_000 }).toBe('0');
});
