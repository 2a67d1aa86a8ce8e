import { matchMaker, type MatchMakerDriver, type Presence } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { messageOf } from '@fourship/core/sim';
import { connectToRedis } from '@fourship/kit/server/redis';
import { once } from 'node:events';
import type { Logger } from 'pino';

/** How soon after a failure this process lists its rooms again. */
const RELIST_MS = 1000;

/** A start waits this long for a connection to a Redis that has only just answered two. */
const CONNECT_MS = 2000;

/** How the processes of a cluster find each other's rooms. Redis holds nothing that has to last. */
export interface Cluster {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
}

/** It opens a connection of its own to subscribe on, and Colyseus subscribes without waiting for that. */
class AwaitedPresence extends RedisPresence {
  connected(): Promise<unknown> {
    return once(this.sub, 'ready', { signal: AbortSignal.timeout(CONNECT_MS) });
  }
}

/** Connects to Redis, or says why it cannot. */
export async function joinCluster(url: string, log: Logger): Promise<Cluster> {
  let relisting: NodeJS.Timeout | undefined;
  // A Redis that has restarted, or refused a write, lacks some of this process's rooms. Another failure asks again.
  const relist = (): void => {
    relisting = undefined;
    if (matchMaker.state === matchMaker.MatchMakerState.READY) matchMaker.restoreMissingRoomCaches().catch(onFailure);
  };
  function onFailure(error: unknown): void {
    if (relisting) return;
    log.warn({ reason: messageOf(error) }, 'Redis failed: runs go on, but rooms may not be found until it recovers');
    relisting = setTimeout(relist, RELIST_MS).unref();
  }

  // Colyseus catches few of its own commands, and waits for them all at shutdown, so none may fail.
  const [forDriver, forPresence] = await connectToRedis(url, onFailure);
  forDriver.on('error', onFailure).on('ready', relist);
  const presence = new AwaitedPresence(forPresence);
  await presence.connected().catch(onFailure);
  return { presence, driver: new RedisDriver(forDriver) };
}
