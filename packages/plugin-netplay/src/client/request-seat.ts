import { parse } from '@fourship/core/sim';
import * as z from 'zod/mini';
import { readCode } from '../protocol/code.ts';
import { packParty } from '../protocol/party.ts';
import { refusalCodeSchema, Refused } from '../protocol/refusals.ts';
import { seatGrantSchema, type SeatGrant, type SeatRequest } from '../protocol/seat-request.ts';
import { withPatience } from './patience.ts';

/** A reconnection that hangs is better tried again. */
export const CONNECT_TIMEOUT_MS = 8000;

/** Asks the server at `url` for a seat: in the room with this code, or in a new one. Throws `Refused`. */
export async function requestSeat(url: string, code: string | undefined, request: SeatRequest): Promise<SeatGrant> {
  if (code !== undefined && readCode(code) !== code) throw new Refused('no-such-room');
  const address = new URL(code === undefined ? 'api/rooms' : `api/rooms/${code}/seats`, url);
  return withPatience(CONNECT_TIMEOUT_MS, (spent) => post(address, request, spent));
}

async function post(address: URL, request: SeatRequest, signal: AbortSignal): Promise<SeatGrant> {
  const response = await fetch(address, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ ...request, party: packParty(request.party) }),
    signal,
  }).catch(() => Promise.reject(new Refused('unreachable')));
  const body: unknown = await response.json().catch(() => undefined);
  if (response.ok && body !== undefined) return parse(seatGrantSchema, body, "The server's answer");
  const refusal = z.safeParse(refusalCodeSchema, body, { jitless: true }).data;
  if (refusal) throw new Refused(refusal.reason, refusal.values);
  if (response.status === 404 || response.status === 405) throw new Refused('no-rooms-here');
  // The game's server answers in JSON. Anything else is the page of a proxy that cannot reach it.
  throw new Refused(body === undefined ? 'unreachable' : 'server-fault');
}
