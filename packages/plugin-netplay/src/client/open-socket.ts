import { Client } from '@colyseus/sdk';
import type { Lobby } from '../protocol/lobby.ts';
import { Refused } from '../protocol/refusals.ts';
import { MESSAGE_TYPE, SOCKET_PATH, type SeatGrant } from '../protocol/seat-request.ts';
import { withPatience } from './patience.ts';
import { CONNECT_TIMEOUT_MS } from './request-seat.ts';

/** What a socket hears. Nothing is heard after `closed`, or after it is closed from this end. */
export interface SocketEvents {
  message(bytes: Uint8Array): void;
  lobby(lobby: Lobby): void;
  /** The size on the wire, with its WebSocket header, of each message of any kind. */
  traffic(bytes: number): void;
  closed(code: number): void;
}

/** One WebSocket to a room. */
export interface Socket {
  send(bytes: Uint8Array): void;
  close(): void;
}

interface SyncedLobby {
  toJSON(): Omit<Lobby, 'options' | 'switches'> & { readonly options: string; readonly switches: string };
}

/** Uses up a grant's reservation. This is the only file that knows the Colyseus SDK. Throws `Refused`. */
export async function openSocket(url: string, { reservation }: SeatGrant, events: SocketEvents): Promise<Socket> {
  const client = new Client(new URL(SOCKET_PATH, url).href);
  // The SDK picks up whatever token another Colyseus game on this origin has left in localStorage.
  client.http.authToken = undefined;
  const joining = client.consumeSeatReservation<SyncedLobby>(reservation);
  const room = await withPatience(CONNECT_TIMEOUT_MS, (spent) =>
    Promise.race([joining, new Promise<never>((_, reject) => spent.addEventListener('abort', reject))]),
  ).catch(() => {
    joining.then((late) => late.connection.close()).catch(() => undefined);
    throw new Refused('no-socket');
  });

  // Colyseus's own reconnection dies with the server's process. Seat tokens do not.
  room.reconnection.enabled = false;
  const { connection } = room;
  const decode = connection.events.onmessage;
  connection.events.onmessage = (event: { data: ArrayBuffer }) => {
    const { byteLength } = event.data;
    events.traffic(byteLength + (byteLength < 126 ? 2 : byteLength < 65_536 ? 4 : 10));
    decode?.(event);
  };
  room.onMessage(MESSAGE_TYPE, (bytes: Uint8Array) => events.message(bytes));
  room.onStateChange((state) => {
    const lobby = state.toJSON();
    events.lobby({
      ...lobby,
      options: JSON.parse(lobby.options) as Lobby['options'],
      switches: JSON.parse(lobby.switches) as Lobby['switches'],
    });
  });
  room.onLeave((code) => events.closed(code));
  return {
    send: (bytes) => (connection.isOpen ? room.sendBytes(MESSAGE_TYPE, bytes) : undefined),
    close() {
      room.removeAllListeners();
      connection.events.onmessage = undefined;
      connection.close();
    },
  };
}
