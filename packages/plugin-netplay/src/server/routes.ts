import {
  allowAnyOrigin,
  clientAddress,
  requireToken,
  sendProblem,
  serveOptions,
  type Stop,
} from '@fourship/core/server';
import { isFourshipError, parse, type Host } from '@fourship/core/sim';
import type { Express, Request, RequestHandler } from 'express';
import { MemoryStore, type Options } from 'express-rate-limit';
import { readCode } from '../protocol/code.ts';
import { WIRE_LIMITS } from '../protocol/limits.ts';
import { packParty } from '../protocol/party.ts';
import { REFUSALS, Refused } from '../protocol/refusals.ts';
import { seatRequestSchema, type SeatGrant, type SeatRequest } from '../protocol/seat-request.ts';
import type { Directory } from './hosting/directory.ts';
import { startedRooms } from './started-rooms.ts';

/** For each address, each minute. Requests allow for fifty rooms' players all coming back after a restart. */
const MAX_REQUESTS = 1200;
const MAX_WRONG_CODES = 30;

type Answer = (directory: Directory, asked: SeatRequest, address: string, request: Request) => Promise<SeatGrant>;

/** The rooms' HTTP routes: open one, take a seat in one, and list them for the console. */
export default function addRoomRoutes(host: Host, app: Express): Stop {
  const started = host.get(startedRooms);
  const requests = countPerMinute();
  const wrongCodes = countPerMinute();

  const granting =
    (answer: Answer): RequestHandler =>
    async (request, response) => {
      const address = host.get(clientAddress)(request);
      response.set('Cache-Control', 'no-store');
      try {
        if ((await requests.increment(address)).totalHits > MAX_REQUESTS) throw new Refused('too-many-requests');
        if (!started.current) throw new Refused('busy');
        const grant = await answer(started.current.directory, readSeatRequest(request.body), address, request);
        response.status(201).json({ ...grant, publicUrl: host.get(serveOptions).publicUrl });
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        // The server itself has asked for another try. After a crash, those would soon use up a school's allowance.
        if (error.reason === 'busy') await requests.decrement(address);
        started.current?.telemetry.refusals.inc({ reason: error.reason });
        const { reason, values, message } = error;
        host.get(sendProblem)(response, REFUSALS[reason].status, message, { code: reason, reason, values });
      }
    };

  /** An address that has guessed too often learns nothing more, though those who hold a seat there still get back in. */
  const join: Answer = async (directory, asked, address, request) => {
    const code = readCode(String(request.params.code));
    const found = code === undefined ? undefined : await directory.find(code);
    if (!found) {
      const { totalHits } = await wrongCodes.increment(address);
      throw new Refused(totalHits > MAX_WRONG_CODES ? 'too-many-guesses' : 'no-such-room');
    }
    const wrong = await wrongCodes.get(address);
    const barred = wrong && wrong.totalHits >= MAX_WRONG_CODES && Number(wrong.resetTime) > Date.now();
    if (!barred) return directory.join(found, asked, address);
    if (asked.token === undefined) throw new Refused('too-many-guesses');
    return directory.join(found, asked, address).catch(() => Promise.reject(new Refused('too-many-guesses')));
  };

  app.get('/api/rooms', host.get(requireToken), async (_request, response) => {
    response.set('Cache-Control', 'no-store').json((await started.current?.directory.list()) ?? []);
  });
  app.all(['/api/rooms', '/api/rooms/:code/seats'], host.get(allowAnyOrigin));
  app.post(
    '/api/rooms',
    granting((directory, asked, address) => directory.create(asked, address)),
  );
  app.post('/api/rooms/:code/seats', granting(join));

  return () => {
    requests.shutdown();
    wrongCodes.shutdown();
  };
}

function countPerMinute(): MemoryStore {
  const store = new MemoryStore();
  store.init({ windowMs: 60_000 } as Options);
  return store;
}

function readSeatRequest(body: unknown): SeatRequest {
  try {
    const request = parse(seatRequestSchema, body, 'The request for a seat');
    if (Buffer.byteLength(JSON.stringify({ ...request, party: packParty(request.party) })) <= WIRE_LIMITS.messageBytes)
      return request;
  } catch (error) {
    // Nesting deep enough to overflow the stack is far over the limit too.
    if (!(error instanceof RangeError))
      throw isFourshipError(error) ? new Refused('invalid', {}, error.message) : error;
  }
  throw new Refused('invalid', {}, `The request for a seat is over ${WIRE_LIMITS.messageBytes} bytes.`);
}
