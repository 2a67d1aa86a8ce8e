import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { KEY_LENGTH, randomWord, SOCKET_PATH, VERSION, type Welcome } from '../protocol/relay.ts';

/** A socket to a test's server, which has said `greeting` if given one. */
export async function connect(url: string, greeting?: string) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/${SOCKET_PATH}`);
  onTestFinished(() => socket.terminate());
  const heard: string[] = [];
  socket.on('message', (data) => heard.push(String(data)));
  const closed = new Promise<number>((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  if (greeting !== undefined) socket.send(greeting);
  const next = async () => (await vi.waitUntil(() => heard.length, { interval: 2, timeout: 20_000 }), heard.shift()!);
  return { socket, heard, closed, next, send: (text: string) => socket.send(text) };
}

export async function connectScreen(url: string, key = randomWord(KEY_LENGTH)) {
  const screen = await connect(url, `screen ${VERSION} ${key}`);
  return { ...screen, key, ...(JSON.parse(await screen.next()) as Welcome) };
}

export const connectPhone = (url: string, code: string) => connect(url, `phone ${VERSION} ${code}`);
