import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { startServer, TOKEN } from '../../e2e/support/server.ts';
import {
  BEAT_MS,
  KEY_LENGTH,
  randomWord,
  SOCKET_PATH,
  VERSION,
} from '../../packages/plugin-phone-pads/src/protocol/relay.ts';

const SCREENS = 2000;

/** What the built server spends over one beat on title pages that nobody is using, against what it spends with none. */
export async function measureIdle(): Promise<object> {
  const server = await startServer({ args: ['--trust-proxy'] });
  const sockets: WebSocket[] = [];

  async function read(name: string): Promise<number> {
    const response = await fetch(`${server.url}/metrics`, { headers: { authorization: `Bearer ${TOKEN}` } });
    return Number(new RegExp(`^${name} (\\S+)`, 'm').exec(await response.text())?.[1]);
  }

  async function watch(): Promise<{ cpuPercent: number; residentMb: number }> {
    const before = await read('process_cpu_seconds_total');
    await sleep(BEAT_MS);
    const share = ((await read('process_cpu_seconds_total')) - before) / (BEAT_MS / 1000);
    const bytes = await read('process_resident_memory_bytes');
    return { cpuPercent: Number((share * 100).toFixed(2)), residentMb: Number((bytes / 1e6).toFixed(1)) };
  }

  try {
    const empty = await watch();
    for (let index = 0; index < SCREENS; index++) {
      // Each hundred is a household of its own, as a proxy would say.
      const headers = { 'x-forwarded-for': `192.0.2.${Math.floor(index / 100)}` };
      const socket = new WebSocket(`${server.url.replace('http', 'ws')}/${SOCKET_PATH}`, { headers });
      sockets.push(socket);
      await once(socket, 'open');
      socket.send(`screen ${VERSION} ${randomWord(KEY_LENGTH)}`);
      await once(socket, 'message');
    }
    return { screens: SCREENS, empty, idle: await watch() };
  } finally {
    for (const socket of sockets) socket.terminate();
    await server.stop();
  }
}
