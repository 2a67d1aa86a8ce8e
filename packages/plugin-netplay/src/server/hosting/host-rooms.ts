import { LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { setLogger } from '@colyseus/core/Logger';
import { database, logger, metrics, serveOptions, type Stop } from '@fourship/core/server';
import { build, tunableSource, type Host } from '@fourship/core/sim';
import { repeat, roomReferee } from '@fourship/kit/server';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { Chores } from '../load/chores.ts';
import { meter } from '../load/meter.ts';
import { Scheduler } from '../load/scheduler.ts';
import { createRoomGame } from '../room/game.ts';
import { startedRooms } from '../started-rooms.ts';
import { OrderStore } from '../store/order-store.ts';
import { RoomStore } from '../store/room-store.ts';
import { readCapacity } from './capacity.ts';
import { HostedRoom } from './colyseus-room.ts';
import { Directory } from './directory.ts';
import { LocalRooms, ROOM_TYPE } from './local-rooms.ts';
import { peerAddress } from './peer-address.ts';
import { ANNOUNCE_MS, Peers } from './peers.ts';
import { Placement } from './placement.ts';
import { StandingOrders } from './standing-orders.ts';
import { createTelemetry } from './telemetry.ts';
import { acceptUpgrades } from './upgrades.ts';

const SWEEP_MS = 30_000;
/** How soon rooms obey an order that was given through another process. */
const ORDERS_MS = 500;
/** How long a process that is stopping spends on handing rooms over. Any that are left then go all at once. */
const HAND_OVER_MS = 4500;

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
  const scheduler = new Scheduler(host.get(meter), telemetry.onTurn);
  const parts = {
    store,
    game,
    orders,
    scheduler,
    chores: new Chores(),
    telemetry,
    capacity: readCapacity(process.env),
  };
  const local = new LocalRooms(parts, server);
  telemetry.watch(scheduler, local);

  const { redisUrl } = host.get(serveOptions);
  const { presence, driver } = redisUrl
    ? await (await import('./redis.ts')).joinCluster(redisUrl, log)
    : { presence: new LocalPresence(), driver: new LocalDriver() };
  const address =
    redisUrl && peerAddress(server.address() as AddressInfo, networkInterfaces, process.env.FOURSHIP_PEER_HOST);
  // `Placement` chooses a room's process, and leases find the dead: Colyseus's own checks would take seconds longer.
  await matchMaker.setup(presence, driver, address, () => Promise.resolve(matchMaker.processId));
  matchMaker.setHealthChecksEnabled(false);
  matchMaker.defineRoomType(ROOM_TYPE, HostedRoom);
  await matchMaker.accept(true);

  const stopUpgrades = acceptUpgrades(server);
  const peers = new Peers(presence, local, game.fingerprint);
  const placement = new Placement(local, peers, telemetry);
  await peers.listen();
  const announcer = repeat(host, ANNOUNCE_MS, "announce this process's spare time", () => peers.announce());
  const drainer = repeat(host, ANNOUNCE_MS, 'hand rooms over', () => placement.handOver());
  const sweep = (): void => {
    Promise.all([store.removeExpired(), orderStore.removeExpired()]).catch((error: unknown) =>
      log.warn({ err: error }, 'expired rooms were not removed'),
    );
  };
  const sweeper = setInterval(sweep, SWEEP_MS);
  sweep();
  const follower = repeat(host, ORDERS_MS, "read the operators' orders", () => orders.refresh());
  const started = host.get(startedRooms);
  started.current = { directory: new Directory(parts, placement), local, placement, scheduler, telemetry };

  return async () => {
    for (const timer of [sweeper, follower, announcer, drainer]) clearInterval(timer);
    const handingOver = placement
      .setState('stopping')
      .catch((error: unknown) => log.error({ err: error }, 'rooms were not handed over'));
    await Promise.race([handingOver, setTimeout(HAND_OVER_MS, undefined, { ref: false })]);
    started.current = undefined;
    await matchMaker.gracefullyShutdown();
    stopUpgrades();
    presence.shutdown();
    await driver.shutdown();
  };
}
