import { parse } from '@fourship/core/sim';
import * as z from 'zod/mini';
import { readCode } from '../protocol/code.ts';
import { REFUSALS, Refused, type RefusalReason } from '../protocol/refusals.ts';
import { seatGrantSchema, type SeatGrant, type SeatRequest } from '../protocol/seat-request.ts';

/** A reconnection that hangs is better tried again. */
export const CONNECT_TIMEOUT_MS = 8000;

const problemSchema = z.object({ reason: z.enum(Object.keys(REFUSALS) as RefusalReason[]), detail: z.string() });

/** Asks the server at `url` for a seat: in the room with this code, or in a new one. Throws `Refused`. */
export async function requestSeat(url: string, code: string | undefined, request: SeatRequest): Promise<SeatGrant> {
  if (code !== undefined && readCode(code) !== code) throw new Refused('no-such-room');
  const response = await fetch(new URL(code === undefined ? 'api/rooms' : `api/rooms/${code}/seats`, url), {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(request),
    signal: AbortSignal.timeout(CONNECT_TIMEOUT_MS),
  }).catch(() => Promise.reject(new Refused('unreachable')));
  const body: unknown = await response.json().catch(() => undefined);
  if (response.ok && body !== undefined) return parse(seatGrantSchema, body, "The server's answer");
  const problem = z.safeParse(problemSchema, body, { jitless: true });
  if (problem.success) throw new Refused(problem.data.reason, problem.data.detail);
  // Anything else is a proxy's page, or a server built without rooms.
  const hostsNoRooms = response.status === 404 || response.status === 405;
  throw new Refused('unreachable', hostsNoRooms ? 'This server does not host rooms.' : undefined);
}
