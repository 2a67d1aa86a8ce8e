import { matchMaker, type IRoomCache } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { refuseUpgrade, takeUpgrades } from '@fourship/kit/server';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { connect } from 'node:net';
import { pipeline, type Duplex } from 'node:stream';
import { WIRE_LIMITS } from '../../protocol/limits.ts';
import { SOCKET_PATH } from '../../protocol/seat-request.ts';
import { HostedRoom } from './colyseus-room.ts';

/** Colyseus's address for a reserved seat. Nothing else reaches it, its own reconnection tokens least of all. */
const SEAT_URL = new RegExp(`^/${SOCKET_PATH}/([\\w-]{9})/([\\w-]{9})\\?sessionId=[\\w-]{9}$`);

/** Marks an upgrade that one process has passed on, so that it is never passed on again. */
const PASSED_ON = 'x-fourship-passed-on';

/** Room sockets are never this quiet: a heartbeat fills each pause. */
const TUNNEL_IDLE_MS = 15_000;

/**
 * Takes the rooms' WebSockets from the server. One for another process's room is piped through to it, so a load
 * balancer needs no stickiness, and players need only one address. Returns what undoes this.
 */
export function acceptUpgrades(server: Server): () => void {
  const transport = new WebSocketTransport({ noServer: true, maxPayload: WIRE_LIMITS.messageBytes, pingMaxRetries: 3 });
  const isLocal = ({ url = '' }: IncomingMessage): boolean =>
    matchMaker.getLocalRoomById(SEAT_URL.exec(url)?.[2] ?? '') instanceof HostedRoom;
  // The transport would take every upgrade of its server, so it gets one that hears only what it is handed.
  const forRooms = createServer();
  transport.attachToServer(forRooms);
  const stopTaking = takeUpgrades(server, `/${SOCKET_PATH}/`, (request, socket, head) => {
    if (isLocal(request)) forRooms.emit('upgrade', request, socket, head);
    else passOn(request, socket, head).catch(() => socket.destroy());
  });

  return () => {
    transport.shutdown();
    forRooms.emit('close');
    stopTaking();
  };
}

async function passOn(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
  const [, processId, roomId] = SEAT_URL.exec(request.url ?? '') ?? [];
  const elsewhere = processId && processId !== matchMaker.processId && !request.headers[PASSED_ON];
  // The address comes from the cluster's own listing, and never from the request.
  const listing = elsewhere ? ((await matchMaker.getRoomById(roomId)) as IRoomCache | undefined) : undefined;
  if (!listing?.publicAddress) return refuseUpgrade(socket, '404 Not Found');
  const { hostname, port } = new URL(`ws://${listing.publicAddress}`);
  const peer = connect({ host: hostname.replace(/^\[|\]$/g, ''), port: Number(port || 80), noDelay: true });
  const headers = Object.entries({ ...request.headers, [PASSED_ON]: '1' }).map(
    ([name, value]) => `${name}: ${String(value)}`,
  );
  peer.setTimeout(TUNNEL_IDLE_MS, () => peer.destroy());
  peer.write([`GET ${request.url ?? ''} HTTP/1.1`, ...headers, '', ''].join('\r\n'), 'latin1');
  peer.write(head);
  pipeline(socket, peer, socket, () => {
    socket.destroy();
    peer.destroy();
  });
}
