import { expect, test, vi } from 'vitest';
import { PUSH_LINK } from '../shared/push.ts';
import { startGame } from './game.fixture.ts';

const at = (revision: number) => ({ revision, values: { 'Toy.SPEED': revision } });

/** A game whose server offers pushes. The test plays the server's end of each socket. */
async function startPushedGame() {
  const sockets: FakeSocket[] = [];
  class FakeSocket {
    url: string;
    onmessage?: (event: { data: string }) => void;
    onclose?: (event: object) => void;
    constructor(url: string) {
      this.url = url;
      sockets.push(this);
    }
    close() {
      // The server's end does not care.
    }
  }
  vi.stubGlobal('WebSocket', FakeSocket);
  const server = { live: at(1), delayMs: 0 };
  const fetch = vi.fn(async () => {
    const answer = Response.json(server.live, { headers: { Link: PUSH_LINK } });
    if (server.delayMs > 0) await new Promise((resolve) => setTimeout(resolve, server.delayMs));
    return answer;
  });
  const game = await startGame(async (url) => (url.endsWith('/tunables') ? fetch() : new Response()));
  await game.wait(100);
  const push = (body: unknown) => sockets.at(-1)!.onmessage!({ data: JSON.stringify(body) });
  return { ...game, server, fetch, sockets, push, cut: () => sockets.at(-1)!.onclose!({}) };
}

test('a page that hears pushes takes and saves them, and asks no more', async () => {
  const { source, storage, fetch, sockets, push, wait } = await startPushedGame();
  push(at(1));
  push({ ...at(2), running: [{ name: 'fast', values: { 'Toy.SPEED': 9 }, share: 1 }] });
  push(at(3));
  await wait(3000);
  expect(source.current()).toEqual(at(3));
  expect(await storage.read('liveops/last-good')).toMatchObject(at(3));
  expect([fetch.mock.calls.length, sockets.map(({ url }) => url)]).toEqual([
    1,
    ['ws://127.0.0.1:4444/api/tunables/socket'],
  ]);
});

test.each([
  ['is refused', ({ cut }: Awaited<ReturnType<typeof startPushedGame>>) => cut()],
  ['never opens', () => undefined],
  ['talks nonsense', ({ push }: Awaited<ReturnType<typeof startPushedGame>>) => push('<html>')],
])('a page whose socket %s still hears of a publish within two seconds', async (_fault, cause) => {
  const game = await startPushedGame();
  cause(game);
  game.server.live = at(2);
  await game.wait(2000);
  expect(game.source.current()).toEqual(at(2));
});

test('a page that loses its socket tries another first, and asks only when that fails', async () => {
  const { source, server, fetch, sockets, push, cut, wait } = await startPushedGame();
  push(at(1));
  cut();
  server.live = at(2);
  await wait(4000);
  expect([fetch.mock.calls.length, sockets.length]).toEqual([1, 2]);
  cut();
  await wait(1000);
  expect(source.current()).toEqual(at(2));
});

test('a slow answer does not undo a push that overtook it', async () => {
  const { source, server, fetch, push, wait } = await startPushedGame();
  server.delayMs = 1000;
  await wait(800);
  expect(fetch).toHaveBeenCalledTimes(2);
  push(at(2));
  await wait(2000);
  expect(source.current()).toEqual(at(2));
});
