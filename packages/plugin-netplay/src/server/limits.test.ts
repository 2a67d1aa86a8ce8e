import { Protocol } from '@colyseus/core';
import { createRandom } from '@fourship/core/sim';
import { MemoryStore } from 'express-rate-limit';
import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { encodeClientMessage } from '../protocol/client-messages.ts';
import { DISMISSALS } from '../protocol/refusals.ts';
import { agree, ask, enter, until } from '../testing/clients.fixture.ts';
import { serveRooms } from '../testing/serve.fixture.ts';
import { partyOf } from '../testing/room.fixture.ts';

const framed = (bytes: Uint8Array) => Uint8Array.of(Protocol.ROOM_DATA_BYTES, 0, ...bytes);

/** Takes a seat with a bare WebSocket, sends these messages, and returns the code that it is closed with. */
async function closeCodeAfter(url: string, code: string, token: string, messages: Uint8Array[]) {
  const { processId, roomId, sessionId } = (await ask(url, code, { token })).reservation;
  const socket = new WebSocket(`${url.replace('http', 'ws')}/rooms/${processId}/${roomId}?sessionId=${sessionId}`);
  await once(socket, 'message');
  for (const message of [Uint8Array.of(Protocol.JOIN_ROOM), ...messages]) socket.send(message);
  return (await once(socket, 'close'))[0];
}

test('a client that sends too much, too fast or nonsense is dropped alone', async () => {
  const server = await serveRooms();
  const ada = await enter(server.url);
  const mallory = await enter(server.url, { code: ada.code, party: partyOf('Mallory') });
  const { token } = mallory.connection.grant;
  ada.start();
  const after = (...messages: Uint8Array[]) => closeCodeAfter(server.url, ada.code, token, messages);

  expect(await after(framed(new Uint8Array(5000)))).toBe(DISMISSALS.oversized.code);
  const ready = framed(encodeClientMessage({ type: 'ready', ready: true }));
  expect(await after(...Array(500).fill(ready))).toBe(DISMISSALS.flooding.code);
  const random = createRandom(5, 'test');
  for (let kind = 9; kind < 24; kind++) {
    const noise = Array.from({ length: kind % 7 }, () => Math.floor(random.next() * 256));
    expect(await after(Uint8Array.of(kind, ...noise))).toBe(DISMISSALS.malformed.code);
    expect(await after(framed(Uint8Array.from(noise)))).toBe(DISMISSALS.malformed.code);
  }
  expect(await after(new Uint8Array())).toBe(DISMISSALS.malformed.code);

  await agree(ada);
  expect(ada.tally).toMatchObject({ desyncs: 0, reconnectMs: [] });
  expect(await server.metrics()).toContain('fourship_room_drops_total{cause="flooding"} 1');
});

test("Colyseus's own matchmaking routes are not served, and no socket opens without a seat", async () => {
  const server = await serveRooms();
  expect((await server.request('/matchmake/create/fourship', { method: 'POST' })).status).toBe(404);
  for (const path of ['/', '/rooms/aaaaaaaaa/__proto__?sessionId=aaaaaaaaa']) {
    const [error] = await once(new WebSocket(server.url.replace('http', 'ws') + path), 'error');
    expect(error.message).toContain('404');
  }
});

test('a request that is too large or has too long a name is refused with its cause', async () => {
  const { url } = await serveRooms();
  expect((await ask(url, undefined, { party: partyOf('x'.repeat(17)) })).detail).toContain('party.0.name');
  const party = [{ name: '', loadout: { padding: 'x'.repeat(5000) } }];
  expect(await ask(url, undefined, { party })).toMatchObject({ status: 422, detail: expect.stringContaining('4096') });
});

test('behind a proxy, guessing codes bars that address alone, and not from a seat that it holds', async () => {
  const { url } = await serveRooms({ trustProxy: 1 });
  const [home, elsewhere] = ['203.0.113.1', '203.0.113.2'].map((address) => ({ 'X-Forwarded-For': address }));
  const { code, token } = await ask(url, undefined, {}, home);
  const guesses = await Promise.all(Array.from({ length: 40 }, () => ask(url, 'CCCCCC', {}, home)));
  expect(guesses.filter(({ reason }) => reason === 'no-such-room')).toHaveLength(30);
  expect((await ask(url, code, {}, home)).reason).toBe('too-many-guesses');
  expect((await ask(url, code, { token: 'made-up' }, home)).reason).toBe('too-many-guesses');
  expect((await ask(url, code, { token }, home)).status).toBe(201);
  expect((await ask(url, code.toLowerCase(), {}, elsewhere)).status).toBe(201);
});

test("waiting for a dead process's lease to run out uses up none of an address's requests", async () => {
  const { url, query } = await serveRooms();
  await query(`insert into netplay_rooms values ('CDF347', 'home', 0, 'dead', 5, 9e15, 9e15, 1, '{}', x'00')`);
  const decrement = vi.spyOn(MemoryStore.prototype, 'decrement');
  expect([(await ask(url, 'CDF347')).reason, (await ask(url, 'CCCCCC')).reason]).toEqual(['busy', 'no-such-room']);
  expect(decrement.mock.calls).toEqual([['127.0.0.1']]);
});

test('rooms are limited for each address and each process, and one that was left does not count', async () => {
  vi.stubEnv('FOURSHIP_ROOMS_PER_ADDRESS', '2').stubEnv('FOURSHIP_ROOMS_PER_PROCESS', '3');
  onTestFinished(() => void vi.unstubAllEnvs());
  const server = await serveRooms({ trustProxy: 1 });
  const { url } = server;
  const ada = await enter(url);
  const burst = await Promise.all([ask(url), ask(url), ask(url)]);
  expect(burst.map(({ reason }) => reason).sort()).toEqual(['too-many-rooms', 'too-many-rooms', undefined]);
  ada.leave();
  await until(async () => (await ask(url)).status === 201);
  const elsewhere = { 'X-Forwarded-For': '203.0.113.2' };
  expect((await ask(url, undefined, {}, elsewhere)).status).toBe(201);
  expect((await ask(url, undefined, {}, elsewhere)).reason).toBe('server-full');
});
