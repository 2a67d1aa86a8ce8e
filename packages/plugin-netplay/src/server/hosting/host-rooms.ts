import { LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { setLogger } from '@colyseus/core/Logger';
import { database, logger, metrics, serveOptions, type Stop } from '@fourship/core/server';
import { build, tunableSource, type Host } from '@fourship/core/sim';
import { repeat, roomReferee } from '@fourship/kit/server';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { WebSocket } from 'ws';
import { createRoomGame } from '../room/game.ts';
import { startedRooms } from '../started-rooms.ts';
import { OrderStore } from '../store/order-store.ts';
import { RoomStore } from '../store/room-store.ts';
import { readCapacity } from './capacity.ts';
import { HostedRoom } from './colyseus-room.ts';
import { Directory, ROOM_TYPE } from './directory.ts';
import { peerAddress } from './peer-address.ts';
import { StandingOrders } from './standing-orders.ts';
import { createTelemetry } from './telemetry.ts';
import { acceptUpgrades } from './upgrades.ts';

const SWEEP_MS = 30_000;
/** How soon rooms obey an order that was given through another process. */
const ORDERS_MS = 500;

/**
 * Starts Colyseus on the listening server. Its matchmaker is one per process, and so is this. None of its own HTTP
 * routes are mounted, as they would let anybody create rooms past the limits.
 */
export default async function hostRooms(host: Host, server: Server): Promise<Stop> {
  // Colyseus expects the global that Node has from version 22.
  (globalThis as { WebSocket?: unknown }).WebSocket ??= WebSocket;
  const log = host.get(logger);
  setLogger(log.child({ source: 'colyseus' }));
  const store = new RoomStore(host.get(database));
  const telemetry = createTelemetry(log, host.get(metrics));
  const game = { ...createRoomGame(host.get(build).sim, host.get(tunableSource)), referee: host.get(roomReferee) };
  const orderStore = new OrderStore(host.get(database));
  const orders = new StandingOrders(orderStore);
  await orders.refresh();
  if (orders.draining) log.warn("A drain is on, so no new room can be opened: end it in the console's Rooms tab.");
  const directory = new Directory({ store, game, orders, telemetry, capacity: readCapacity(process.env) });

  const { redisUrl } = host.get(serveOptions);
  const { presence, driver } = redisUrl
    ? await (await import('./redis.ts')).joinCluster(redisUrl, log)
    : { presence: new LocalPresence(), driver: new LocalDriver() };
  const address =
    redisUrl && peerAddress(server.address() as AddressInfo, networkInterfaces, process.env.FOURSHIP_PEER_HOST);
  // A room opens where it was asked for, and leases find the dead: Colyseus's own checks would take seconds longer.
  await matchMaker.setup(presence, driver, address, () => Promise.resolve(matchMaker.processId));
  matchMaker.setHealthChecksEnabled(false);
  matchMaker.defineRoomType(ROOM_TYPE, HostedRoom);
  await matchMaker.accept(true);

  const stopUpgrades = acceptUpgrades(server);
  const sweep = (): void => {
    Promise.all([store.removeExpired(), orderStore.removeExpired()]).catch((error: unknown) =>
      log.warn({ err: error }, 'expired rooms were not removed'),
    );
  };
  const sweeper = setInterval(sweep, SWEEP_MS);
  sweep();
  const follower = repeat(host, ORDERS_MS, "read the operators' orders", () => orders.refresh());
  const started = host.get(startedRooms);
  started.current = { directory, telemetry };

  return async () => {
    started.current = undefined;
    clearInterval(sweeper);
    clearInterval(follower);
    await matchMaker.gracefullyShutdown();
    stopUpgrades();
    presence.shutdown();
    await driver.shutdown();
  };
}
