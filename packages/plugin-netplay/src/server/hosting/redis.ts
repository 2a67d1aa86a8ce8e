import { matchMaker, type MatchMakerDriver, type Presence } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { FourshipError, messageOf } from '@fourship/core/sim';
import { Redis, type Command, type RedisOptions } from 'ioredis';
import { once } from 'node:events';
import type { Logger } from 'pino';

/** How long Redis has to answer, and how soon after a failure this process lists its rooms again. */
const PATIENCE_MS = 1000;

/** What ioredis sends as it connects. It must hear when these fail. */
const HANDSHAKE = ['auth', 'hello', 'select', 'client', 'info'];

/** How the processes of a cluster find each other's rooms. Redis holds nothing that has to last. */
export interface Cluster {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
}

/**
 * Colyseus catches few of its own commands, and waits for them all at shutdown. So a command that Redis refuses, or is
 * not there for, answers at once with nothing, as an empty Redis would.
 */
function connect(url: string, onFailure: (error: Error) => void, options: RedisOptions = {}): Redis {
  class ForgivingRedis extends Redis {
    override duplicate(changes?: RedisOptions): Redis {
      return connect(url, onFailure, changes);
    }

    override sendCommand(...[command, stream]: Parameters<Redis['sendCommand']>): unknown {
      if (!HANDSHAKE.includes(command.name)) forgive(command, onFailure);
      const sent = super.sendCommand(command, stream);
      // It would otherwise go on trying to reach a Redis that is away.
      if (command.name === 'quit') this.disconnect();
      return sent;
    }
  }
  const promptly = { enableOfflineQueue: false, maxRetriesPerRequest: 0, commandTimeout: PATIENCE_MS };
  return new ForgivingRedis(url, { ...promptly, ...options });
}

function forgive(command: Command, onFailure: (error: Error) => void): void {
  command.reject = (error) => {
    if (command.name !== 'quit') onFailure(error);
    command.resolve(null);
  };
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
    relisting = setTimeout(relist, PATIENCE_MS).unref();
  }

  const clients = [connect(url, onFailure), connect(url, onFailure)];
  try {
    await Promise.all(clients.map((client) => once(client, 'ready', { signal: AbortSignal.timeout(10_000) })));
  } catch (error) {
    for (const client of clients) client.on('error', () => undefined).disconnect();
    throw new FourshipError(`Redis at ${new URL(url).host} cannot be reached: ${messageOf(error)}.`);
  }
  const [forDriver, forPresence] = clients;
  forDriver.on('error', onFailure).on('ready', relist);
  return { presence: new RedisPresence(forPresence), driver: new RedisDriver(forDriver) };
}
