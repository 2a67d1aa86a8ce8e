import { database, logger, sendProblem } from '@fourship/core/server';
import { FourshipError, parse, type Host } from '@fourship/core/sim';
import { operatorOf, requireRole } from '@fourship/kit/server';
import type { Express, RequestHandler, Response } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';
import { isIP } from 'node:net';
import * as z from 'zod/mini';
import { readCode } from '../protocol/code.ts';
import { MAX_BAR_MINUTES, type Bar, type Drain } from '../protocol/orders.ts';
import { decodeHead } from './room/checkpoint.ts';
import type { Seat } from './room/seating.ts';
import { startedRooms } from './started-rooms.ts';
import { OrderStore, type OrderKind } from './store/order-store.ts';
import { RoomStore, type StoredRoom } from './store/room-store.ts';

/** Well past the time for which a page tries to reconnect, so that whoever was away is told why too. */
const REMEMBERED_MINUTES = 60;

const barSchema = z.object({
  minutes: z.int().check(z.gte(1), z.lte(MAX_BAR_MINUTES)),
  address: z.optional(z.string()),
  code: z.optional(z.string()),
  seat: z.optional(z.int()),
});

/** The operators' routes: close a room, remove a seat, bar an address, and drain the server. */
export default function addOrderRoutes(host: Host, app: Express): undefined {
  const [orders, rooms] = [new OrderStore(host.get(database)), new RoomStore(host.get(database))];
  const [role, problem, log] = [host.get(requireRole), host.get(sendProblem), host.get(logger)];

  /** The log has no target, which would be a room's code or a player's address. */
  async function give(response: Response, kind: OrderKind, target: string, minutes?: number): Promise<void> {
    const by = operatorOf(response).name;
    await orders.give(kind, target, by, minutes);
    log.info({ order: kind, minutes, by }, 'gave an order');
  }

  async function lift(response: Response, kind: OrderKind, target: string): Promise<boolean> {
    const lifted = await orders.lift(kind, target);
    if (lifted) log.info({ order: kind, by: operatorOf(response).name }, 'lifted an order');
    return lifted;
  }

  const findRoom = (typed: unknown): Promise<StoredRoom | undefined> => rooms.find(readCode(String(typed)) ?? '');

  /** Gives an order about one seat, and has the room obey it now even if nobody is in it. */
  async function orderSeat(
    response: Response,
    code: unknown,
    id: unknown,
    order: (seat: Seat) => Promise<void>,
  ): Promise<void> {
    const room = await findRoom(code);
    const seat = room && decodeHead(room.checkpoint).seating.seats.find((held) => held.id === Number(id));
    if (!seat) return problem(response, 404, 'That player is no longer in that room.', { code: 'no-such-seat' });
    await order(seat);
    await host.get(startedRooms).current?.directory.wake(room);
    response.status(204).end();
  }

  app.delete('/api/rooms/:code', role('editor'), async (request, response) => {
    const room = await findRoom(request.params.code);
    if (!room) return problem(response, 404, 'No open room has that code.', { code: 'no-such-room' });
    await give(response, 'close', room.code, REMEMBERED_MINUTES);
    await rooms.remove(room.code);
    response.status(204).end();
  });

  app.delete('/api/rooms/:code/seats/:seat', role('editor'), ({ params }, response) =>
    orderSeat(response, params.code, params.seat, (seat) =>
      give(response, 'remove', seat.tokenHash, REMEMBERED_MINUTES),
    ),
  );

  // Not for viewers, since it names players' addresses.
  app.get('/api/bars', role('editor'), async (_request, response) => {
    const bars = (await orders.inForce()).filter(({ kind }) => kind === 'bar');
    response.json(
      bars.map(({ target, expires_at, operator }): Bar => ({
        address: target,
        until: isoOf(expires_at),
        by: operator,
      })),
    );
  });

  app.post('/api/bars', role('editor'), async (request, response) => {
    const { minutes, address, code, seat } = parse(barSchema, request.body, 'The bar');
    if ((address === undefined) === (code === undefined || seat === undefined)) {
      throw new FourshipError("A bar needs either an address, or a room's code and a seat.");
    }
    if (address === undefined)
      return orderSeat(response, code, seat, (held) => give(response, 'bar', addressOf(held), minutes));
    await give(response, 'bar', readAddress(address), minutes);
    response.status(204).end();
  });

  // A wildcard, since a proxy may decode the slash in an IPv6 network.
  app.delete('/api/bars/*address', role('editor'), async (request, response) => {
    const address = readAddress([request.params.address].flat().join('/'));
    if (await lift(response, 'bar', address)) response.status(204).end();
    else problem(response, 404, `${address} is not barred.`, { code: 'no-such-bar' });
  });

  async function readDrain(): Promise<Drain> {
    const drain = (await orders.inForce()).find(({ kind }) => kind === 'drain');
    return drain ? { draining: true, since: isoOf(drain.given_at), by: drain.operator } : { draining: false };
  }

  app.get('/api/drain', role('viewer'), async (_request, response) => void response.json(await readDrain()));
  app.put('/api/drain', role('admin'), async (_request, response) => {
    if (!(await readDrain()).draining) await give(response, 'drain', '');
    response.json(await readDrain());
  });
  app.delete('/api/drain', role('admin'), async (_request, response) => {
    await lift(response, 'drain', '');
    response.json(await readDrain());
  });

  // This one is not an order in the store: it is for the process that is asked, and ends when that stops.
  const drainProcess =
    (state?: 'open' | 'draining'): RequestHandler =>
    async (request, response) => {
      const { current } = host.get(startedRooms);
      if (!current) return problem(response, 503, 'This process is starting or stopping.');
      if (state) {
        log.info({ method: request.method, by: operatorOf(response).name }, "changed this process's drain");
        await current.placement.setState(state);
      }
      response.json({ draining: current.placement.draining, rooms: current.local.hosted.size });
    };
  app.get('/api/drain/process', role('viewer'), drainProcess());
  app.put('/api/drain/process', role('admin'), drainProcess('draining'));
  app.delete('/api/drain/process', role('admin'), drainProcess('open'));
}

const isoOf = (time: number | null): string => new Date(Number(time)).toISOString();

function addressOf({ address }: Seat): string {
  if (address !== undefined) return address;
  throw new FourshipError("That player has not connected since the server's update, so their address is not known.");
}

/** As `clientAddress` would name it. An IPv6 address stands for its household's network, and may be written as that. */
function readAddress(typed: string): string {
  const address = typed
    .trim()
    .replace(/^\[(.*)\]$|^(.*:.*)\/56$/, '$1$2')
    .replace(/^::ffff:(?=\d+\.)/i, '');
  if (isIP(address)) return ipKeyGenerator(address);
  throw new FourshipError(
    `${JSON.stringify(typed.slice(0, 60))} is not one IP address, such as 203.0.113.7 or 2001:db8::1.`,
    {
      code: 'invalid-address',
    },
  );
}
