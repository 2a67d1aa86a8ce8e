import { logger, metrics, serveOptions, type Stop } from '@fourship/core/server';
import type { Host } from '@fourship/core/sim';
import { limitUpgrades, takeUpgrades } from '@fourship/kit/server';
import type { Server } from 'node:http';
import { Gauge } from 'prom-client';
import { WebSocketServer, type WebSocket } from 'ws';
import { BEAT_MS, MAX_BYTES, SOCKET_PATH } from '../protocol/relay.ts';
import { openExchange } from './exchange.ts';
import { relay, type Role } from './relay.ts';

/** Screens and phones together. One address may be a whole school. */
export const MAX_SOCKETS = { perAddress: 200, perProcess: 10_000 } as const;

/** Takes the sockets of screens and phones. An idle one costs its memory, and two small frames each beat. */
export default async function acceptSockets(host: Host, server: Server): Promise<Stop> {
  const { publicUrl, redisUrl } = host.get(serveOptions);
  const exchange = await openExchange(redisUrl, host.get(logger));
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_BYTES.screen });
  const screens = new WeakSet<WebSocket>();
  const unanswered = new WeakSet<WebSocket>();
  const open = new Gauge({
    name: 'fourship_pad_sockets',
    help: 'Open sockets of screens that offer phone pads, and of phones.',
    labelNames: ['role'],
    registers: [host.get(metrics)],
  });

  function greeted(socket: WebSocket, role: Role): void {
    if (role === 'screen') screens.add(socket);
    open.inc({ role });
    socket.on('close', () => open.dec({ role }));
  }

  const accept = limitUpgrades(host, MAX_SOCKETS, (request, stream, head) => {
    sockets.handleUpgrade(request, stream, head, (socket) => {
      socket.on('pong', () => unanswered.delete(socket));
      relay(socket, { exchange, publicUrl, greeted });
    });
  });
  const stopTaking = takeUpgrades(server, `/${SOCKET_PATH}`, accept);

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
