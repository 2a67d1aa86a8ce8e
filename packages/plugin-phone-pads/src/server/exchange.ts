import type { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { LINE_LENGTH, randomWord, readAddressed } from '../protocol/relay.ts';

/** Whoever is at an address. */
export interface Party {
  readonly hear: (text: string) => void;
  /** Another has taken the address, on any process. */
  readonly replaced: () => void;
}

/** Carries text to an address, whichever process its party is connected to. Text for nobody is dropped. */
export interface Exchange {
  /** Takes an address until the returned function is called. */
  attend(address: string, party: Party): () => void;
  send(address: string, text: string): void;
  close(): void;
}

const CHANNEL = 'fourship:pads:';
/** In place of a process's id, it marks text to pass on. */
const TEXT = '.'.repeat(LINE_LENGTH);

/** Redis is used only when the two ends are on different processes, and holds nothing but subscriptions. */
function createExchange([publisher, subscriber]: readonly (Redis | undefined)[]): Exchange {
  const parties = new Map<string, Party>();
  const self = randomWord(LINE_LENGTH);

  subscriber?.on('message', (channel: string, message: string) => {
    const [mark, text] = readAddressed(message);
    const party = parties.get(channel.slice(CHANNEL.length));
    if (mark === TEXT) party?.hear(text);
    else if (mark !== self) party?.replaced();
  });
  // Those who came while Redis was away were never subscribed.
  subscriber?.on('ready', () => {
    for (const address of parties.keys()) void subscriber.subscribe(CHANNEL + address);
  });

  return {
    attend(address, party) {
      const last = parties.get(address);
      parties.set(address, party);
      last?.replaced();
      void subscriber?.subscribe(CHANNEL + address);
      void publisher?.publish(CHANNEL + address, self);
      return () => {
        if (parties.get(address) !== party) return;
        parties.delete(address);
        void subscriber?.unsubscribe(CHANNEL + address);
      };
    },
    send(address, text) {
      const party = parties.get(address);
      if (party) party.hear(text);
      else void publisher?.publish(CHANNEL + address, `${TEXT} ${text}`);
    },
    close() {
      publisher?.disconnect();
      subscriber?.disconnect();
    },
  };
}

const WARN_EVERY_MS = 60_000;

/** An exchange for this process alone, or for all that share a Redis. */
export async function openExchange(redisUrl: string | undefined, log: Logger): Promise<Exchange> {
  if (redisUrl === undefined) return createExchange([]);
  let warnedAt = -Infinity;
  function warn({ message: reason }: Error): void {
    if (performance.now() - warnedAt < WARN_EVERY_MS) return;
    warnedAt = performance.now();
    log.warn({ reason }, 'Redis failed: phones reach only the screens on their own process until it recovers');
  }
  const { connectToRedis } = await import('@fourship/kit/server/redis');
  const clients = await connectToRedis(redisUrl, warn);
  return createExchange(clients.map((client) => client.on('error', warn)));
}
