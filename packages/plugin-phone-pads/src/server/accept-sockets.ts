import { clientAddress, logger, metrics, serveOptions, type Stop } from '@fourship/core/server';
import type { Host } from '@fourship/core/sim';
import { refuseUpgrade, takeUpgrades } from '@fourship/kit/server';
import type { Server } from 'node:http';
import { Gauge } from 'prom-client';
import { WebSocketServer, type WebSocket } from 'ws';
import { BEAT_MS, MAX_BYTES, SOCKET_PATH } from '../protocol/relay.ts';
import { openExchange } from './exchange.ts';
import { relay, type Role } from './relay.ts';

/** Screens and phones together. One address may be a whole school. */
export const MAX_SOCKETS = { perAddress: 200, perProcess: 10_000 } as const;

/** Takes the sockets of screens and phones. An idle one costs its memory, and two small frames each beat. */
export default async function acceptSockets({ get }: Host, server: Server): Promise<Stop> {
  const { publicUrl, redisUrl } = get(serveOptions);
  const exchange = await openExchange(redisUrl, get(logger));
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_BYTES.screen });
  const byAddress = new Map<string, number>();
  const screens = new WeakSet<WebSocket>();
  const unanswered = new WeakSet<WebSocket>();
  const open = new Gauge({
    name: 'fourship_pad_sockets',
    help: 'Open sockets of screens that offer phone pads, and of phones.',
    labelNames: ['role'],
    registers: [get(metrics)],
  });

  function count(address: string, change: number): void {
    const now = (byAddress.get(address) ?? 0) + change;
    if (now > 0) byAddress.set(address, now);
    else byAddress.delete(address);
  }

  function greeted(socket: WebSocket, role: Role): void {
    if (role === 'screen') screens.add(socket);
    open.inc({ role });
    socket.on('close', () => open.dec({ role }));
  }

  const stopTaking = takeUpgrades(server, `/${SOCKET_PATH}`, (request, stream, head) => {
    const address = get(clientAddress)(request);
    if (sockets.clients.size >= MAX_SOCKETS.perProcess) return refuseUpgrade(stream, '503 Service Unavailable');
    if ((byAddress.get(address) ?? 0) >= MAX_SOCKETS.perAddress) return refuseUpgrade(stream, '429 Too Many Requests');
    sockets.handleUpgrade(request, stream, head, (socket) => {
      count(address, 1);
      socket.on('close', () => count(address, -1)).on('pong', () => unanswered.delete(socket));
      relay(socket, { exchange, publicUrl, greeted });
    });
  });

  const beat = setInterval(() => {
    for (const socket of sockets.clients) {
      if (unanswered.has(socket)) socket.terminate();
      unanswered.add(socket);
      socket.ping();
      // A page cannot see a ping.
      if (screens.has(socket)) socket.send('');
    }
  }, BEAT_MS);

  return () => {
    clearInterval(beat);
    stopTaking();
    sockets.close();
    exchange.close();
  };
}
