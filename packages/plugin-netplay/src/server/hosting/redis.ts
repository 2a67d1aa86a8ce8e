import { matchMaker, type MatchMakerDriver, type Presence } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { FourshipError, messageOf } from '@fourship/core/sim';
import { Redis } from 'ioredis';
import { once } from 'node:events';
import type { Logger } from 'pino';

/** How the processes of a cluster find each other's rooms. Redis holds nothing that has to last. */
export interface Cluster {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
}

/** Connects to Redis, or says why it cannot. */
export async function joinCluster(url: string, log: Logger): Promise<Cluster> {
  // Colyseus does not catch its own writes, so during an outage they must wait rather than fail.
  const forDriver = new Redis(url, { maxRetriesPerRequest: null });
  try {
    await once(forDriver, 'ready', { signal: AbortSignal.timeout(10_000) });
  } catch (error) {
    forDriver.disconnect();
    throw new FourshipError(`Redis at ${new URL(url).host} cannot be reached: ${messageOf(error)}.`);
  }
  forDriver.on('error', (error) => log.warn({ err: error }, 'Redis is not answering'));
  // A Redis that has restarted has forgotten this process's rooms.
  forDriver.on('ready', () => {
    matchMaker
      .restoreMissingRoomCaches()
      .catch((error: unknown) => log.warn({ err: error }, 'rooms were not relisted'));
  });
  return { presence: new RedisPresence(forDriver.duplicate()), driver: new RedisDriver(forDriver) };
}
