import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { SocketLink } from './socket-link.ts';

test('a real socket that is not being read is cut off, with little more than a megabyte waiting', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const reader = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`);
  onTestFinished(() => {
    reader.terminate();
    server.close();
  });
  const [[socket]] = await Promise.all([once(server, 'connection'), once(reader, 'open')]);
  reader.pause();

  const dropped = vi.fn();
  const events = { dropped, opened: vi.fn(), received: vi.fn(), kick: vi.fn() };
  const link = new SocketLink({ sendBytes: (_type, bytes) => socket.send(bytes) }, socket, events);
  const closed = once(socket, 'close');
  const chunk = new Uint8Array(1 << 16);
  let mostWaiting = 0;
  // The system's own buffers fill first. They are far smaller than these 64 MB.
  for (let sent = 0; sent < 1024 && socket.readyState === socket.OPEN; sent++) {
    mostWaiting = Math.max(mostWaiting, socket.bufferedAmount);
    link.send(chunk);
  }
  expect(dropped.mock.calls).toEqual([['not-reading']]);
  expect(mostWaiting).toBeGreaterThan(1 << 20);
  expect(mostWaiting).toBeLessThan((1 << 20) + 2 * chunk.length);
  await closed;
});
