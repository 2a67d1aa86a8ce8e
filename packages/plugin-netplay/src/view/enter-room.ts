import { build, type Host } from '@fourship/core/sim';
import { keepPrivate } from '@fourship/kit/view';
import { RoomClient } from '../client/room-client.ts';
import { heldToken } from './held-seat.ts';
import { LocalParty } from './local-party.ts';
import { roomKeyFor } from './room-keys.ts';

/** A seat that this page has been given. */
export interface Entered {
  /** The server's address. */
  readonly url: string;
  /** It asked only to watch. */
  readonly watch: boolean;
  /** It is a seat that this tab already held. */
  readonly returning: boolean;
  readonly client: RoomClient;
  readonly party: LocalParty;
}

/** Takes a seat in the room with this code, or in a new one, with all that this browser has of it. Throws `Refused`. */
export async function enterRoom(host: Host, url: string, code: string | undefined, watch: boolean): Promise<Entered> {
  const [party, roomKey] = await Promise.all([LocalParty.load(host), roomKeyFor(host, code)]);
  host.get(keepPrivate)([code ?? '', ...party.describe().map(({ name }) => name)]);
  const secrets = { token: code && heldToken(code), browser: roomKey.key };
  const destination = { url, code, ...secrets, party: watch ? [] : party.describe() };
  const client = await RoomClient.join(host.get(build).sim, destination);
  await roomKey.keep(client.code);
  return { url, watch, returning: client.connection.grant.token === secrets.token, client, party };
}
