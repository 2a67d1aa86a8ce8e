import { clientAddress } from '@fourship/core/server';
import type { Host } from '@fourship/core/sim';
import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';

/** Takes a request for a WebSocket, as Node's `upgrade` event gives it. */
export type UpgradeHandler = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

const handlersOf = new WeakMap<Server, Map<string, UpgradeHandler>>();

/** Answers a request for a WebSocket with an HTTP status, such as `404 Not Found`, and hangs up. */
export function refuseUpgrade(socket: Duplex, status: string): void {
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () => socket.destroy());
}

function routeUpgrades(server: Server): Map<string, UpgradeHandler> {
  const handlers = new Map<string, UpgradeHandler>();
  handlersOf.set(server, handlers);
  server.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    const handler = [...handlers].find(([path]) => request.url?.startsWith(path))?.[1];
    // A plugin may listen for itself.
    if (!handler && server.listenerCount('upgrade') > 1) return;
    socket.on('error', () => socket.destroy());
    if (handler) handler(request, socket, head);
    else refuseUpgrade(socket, '404 Not Found');
  });
  return handlers;
}

/**
 * Takes the WebSockets whose path starts with `path`. Those that no plugin takes get a 404. The returned function stops
 * that, and cuts those that are open, since a client that never answers a close would hold a shutdown up.
 */
export function takeUpgrades(server: Server, path: string, handler: UpgradeHandler): () => void {
  const handlers = handlersOf.get(server) ?? routeUpgrades(server);
  const sockets = new Set<Duplex>();
  handlers.set(path, (request, socket, head) => {
    sockets.add(socket.on('close', () => sockets.delete(socket)));
    handler(request, socket, head);
  });
  return () => {
    handlers.delete(path);
    for (const socket of sockets) socket.destroy();
  };
}

/** How many WebSockets of one kind may be open at once. */
export interface UpgradeLimits {
  readonly perAddress: number;
  readonly perProcess: number;
}

/** A handler that refuses the sockets past its limits: with 429 for an address, and 503 for the process. */
export function limitUpgrades(host: Host, limits: UpgradeLimits, handler: UpgradeHandler): UpgradeHandler {
  const byAddress = new Map<string, number>();
  let total = 0;

  function count(address: string, change: number): void {
    const now = (byAddress.get(address) ?? 0) + change;
    total += change;
    if (now > 0) byAddress.set(address, now);
    else byAddress.delete(address);
  }

  return (request, socket, head) => {
    const address = host.get(clientAddress)(request);
    if (total >= limits.perProcess) return refuseUpgrade(socket, '503 Service Unavailable');
    if ((byAddress.get(address) ?? 0) >= limits.perAddress) return refuseUpgrade(socket, '429 Too Many Requests');
    count(address, 1);
    socket.on('close', () => count(address, -1));
    handler(request, socket, head);
  };
}
