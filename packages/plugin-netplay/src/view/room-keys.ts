import { formatHash, type Host } from '@fourship/core/sim';
import { shell, storage } from '@fourship/core/view';
import { defineDocument, msg } from '@fourship/kit/sim';
import { storedDocument } from '@fourship/kit/view';
import * as z from 'zod/mini';

/** Far more than a browser could be in at once. */
const MAX_ROOMS = 16;

const type = defineDocument({
  kind: msg('a list of rooms'),
  format: 'fourship-room-keys',
  maxBytes: 4096,
  versions: [{ schema: z.object({ rooms: z.array(z.object({ code: z.string(), key: z.string() })) }) }],
});

/** The secret by which one room knows this browser. Each room has another, so none can follow a player about. */
export interface RoomKey {
  readonly key: string;
  /** Shares it with this browser's other tabs, once a room has taken it. */
  keep(code: string): Promise<void>;
}

/** The key that this browser has used for a room, or a new one. */
export async function roomKeyFor({ get }: Host, code: string | undefined): Promise<RoomKey> {
  const spec = { key: 'netplay/room-keys', type, what: msg('The saved list of rooms'), initial: { rooms: [] } };
  const stored = storedDocument(get(storage), (message) => get(shell).notify(message), spec);
  await stored.refresh();
  const known = stored.current.value.rooms.find((room) => room.code === code);
  const key = known?.key ?? Array.from(crypto.getRandomValues(new Uint32Array(4)), formatHash).join('');
  return {
    key,
    keep: (joined) =>
      stored.change(({ rooms }) => ({
        rooms: [...rooms.filter((room) => room.code !== joined), { code: joined, key }].slice(-MAX_ROOMS),
      })),
  };
}
