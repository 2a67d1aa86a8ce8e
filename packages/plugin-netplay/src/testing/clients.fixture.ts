import sim from 'virtual:fourship/sim';
import { onTestFinished, vi } from 'vitest';
import type { Destination } from '../client/connection.ts';
import { RoomClient } from '../client/room-client.ts';
import { fingerprintOf } from '../protocol/seat-request.ts';
import { BotPlayer, keepPlaying } from '../server/bots/bot-player.ts';
import { partyOf } from './room.fixture.ts';

/** Waits on a condition. The limit only guards against a hang. */
export const until = (test: () => unknown) => vi.waitUntil(test, { timeout: 60_000, interval: 10 });

/** A real protocol client, flown by the autopilot until the test ends. */
export async function enter(url: string, destination: Partial<Destination> = {}, plugins = sim) {
  const client = await RoomClient.join(plugins, { url: `${url}/`, party: partyOf('Ada'), ...destination });
  const stop = keepPlaying([new BotPlayer(client)]);
  onTestFinished(() => {
    stop();
    client.close();
  });
  return client;
}

/** Waits until each client has matched another of its room's hashes. */
export async function agree(...clients: RoomClient[]) {
  const before = clients.map(({ mirror }) => ({ mirror, matched: mirror?.hashesMatched ?? 0 }));
  await until(() =>
    clients.every(
      ({ mirror }, index) =>
        mirror && mirror.hashesMatched > (mirror === before[index].mirror ? before[index].matched : 0),
    ),
  );
}

const fingerprint = fingerprintOf(sim);

/** A bare request for a seat: in a new room, or the one with this code. */
export async function ask(url: string, code?: string, body: object = {}, headers: Record<string, string> = {}) {
  const response = await fetch(`${url}/api/rooms${code ? `/${code}/seats` : ''}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify({ fingerprint, party: partyOf('Ada'), ...body }),
  });
  return { status: response.status, headers: response.headers, ...(await response.json()) };
}
