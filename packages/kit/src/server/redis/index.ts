import { FourshipError, messageOf } from '@fourship/core/sim';
import { Redis, type Command, type RedisOptions } from 'ioredis';
import { once } from 'node:events';

/** How long Redis has to answer. */
const PATIENCE_MS = 1000;

/** What ioredis sends as it connects. It must hear when these fail. */
const HANDSHAKE = ['auth', 'hello', 'select', 'client', 'info'];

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

/**
 * Two connections to Redis, since one that subscribes can do nothing else, or an error that says why not. A command that
 * Redis refuses, or is not there for, goes to `onFailure` and answers at once with nothing, as an empty Redis would.
 */
export async function connectToRedis(url: string, onFailure: (error: Error) => void): Promise<[Redis, Redis]> {
  const clients: [Redis, Redis] = [connect(url, onFailure), connect(url, onFailure)];
  try {
    await Promise.all(clients.map((client) => once(client, 'ready', { signal: AbortSignal.timeout(10_000) })));
  } catch (error) {
    for (const client of clients) client.on('error', () => undefined).disconnect();
    throw new FourshipError(`Redis at ${new URL(url).host} cannot be reached: ${messageOf(error)}.`);
  }
  return clients;
}
