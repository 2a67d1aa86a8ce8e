import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../../e2e/support/server.ts';
import { RoomClient } from '../../packages/plugin-netplay/src/client/room-client.ts';
import { BotPlayer, keepPlaying } from '../../packages/plugin-netplay/src/server/bots/bot-player.ts';
import { POOR_LINK, startLinkProxy } from '../../packages/plugin-netplay/src/testing/link-proxy.fixture.ts';
import { serveHorde, sim, until } from './harness.ts';

const TRIES = 5;

/** Does something that breaks the clients' links. Resolves to when the last was back, and the most ticks lost. */
async function interrupt(clients: readonly RoomClient[], act: () => unknown): Promise<{ at: number; lost: number }> {
  // Off the beat of the checkpoints, so that the tries fall at different points between two.
  await sleep(1500 + Math.random() * 500);
  const losses = clients.map(async (client) => {
    const old = client.mirror;
    await client.until(() => client.mirror !== old);
    return (old?.run.tick ?? 0) + (old?.backlog ?? 0) - (client.mirror?.run.tick ?? 0);
  });
  const back = Promise.all(losses).then((lost) => ({ at: performance.now(), lost: Math.max(...lost) }));
  await act();
  return back;
}

/** The worst of five tries at each, for four clients among 300 enemies: a cut link, a poor one, and `kill -9`. */
export async function measureRecovery(): Promise<object> {
  const data = mkdtempSync(join(tmpdir(), 'fourship-'));
  let server = await serveHorde(300, { data });
  const proxies = [await startLinkProxy(server.port), await startLinkProxy(server.port, POOR_LINK)];
  const clients: RoomClient[] = [];
  for (const { url } of [...proxies, ...proxies]) {
    clients.push(
      await RoomClient.join(sim, { url: `${url}/`, code: clients.at(0)?.code, party: [{ name: '', loadout: {} }] }),
    );
  }
  const stop = keepPlaying(clients.map((client) => new BotPlayer(client)));
  try {
    clients[0].start();
    await until(() => clients.every(({ mirror }) => mirror));
    for (let done = 0; done < TRIES; done++) await interrupt(clients, () => proxies.forEach(({ cut }) => cut()));
    const [loopback, poorLink] = clients.map(({ tally }) => Math.max(...tally.reconnectMs));
    const crashes = [];
    for (let done = 0; done < TRIES; done++) {
      let upAt = 0;
      const { at, lost } = await interrupt(clients, async () => {
        await server.stop('SIGKILL');
        server = await startServer({ data, port: server.port });
        upAt = performance.now();
      });
      crashes.push({ ms: Math.round(at - upAt), lost });
    }
    return {
      reconnectMs: { loopback, poorLink },
      backAfterRestartMs: Math.max(...crashes.map(({ ms }) => ms)),
      ticksLost: Math.max(...crashes.map(({ lost }) => lost)),
    };
  } finally {
    stop();
    for (const client of clients) client.close();
    for (const proxy of proxies) proxy.stop();
    await server.stop();
    rmSync(data, { recursive: true, force: true });
  }
}
