import { schema, t, type SchemaType } from '@colyseus/schema';
import type { Lobby } from '../../protocol/lobby.ts';

const SlotState = schema(
  {
    holder: t.string(),
    name: t.string(),
    hull: t.string(),
    seat: t.uint32(),
    member: t.uint8(),
    ready: t.boolean(),
    connected: t.boolean(),
    ping: t.uint16(),
  },
  'Slot',
);

const LobbyState = schema(
  {
    host: t.uint32(),
    run: t.uint32(),
    flying: t.boolean(),
    trouble: t.string(),
    draining: t.boolean(),
    pace: t.uint8(),
    resuming: t.boolean(),
    locked: t.boolean(),
    spectators: t.uint8(),
    keptOut: t.uint8(),
    mode: t.string(),
    /** As JSON. */
    options: t.string(),
    /** As JSON. */
    switches: t.string(),
    slots: t.array(SlotState),
  },
  'Lobby',
);

/** A `Lobby` that Colyseus sends to clients as it changes. */
export type SyncedLobby = SchemaType<typeof LobbyState>;

/** Copies a lobby into its synced form. Only what differs is sent. */
export function syncLobby(
  { slots, options, switches = {}, ...rest }: Lobby,
  state: SyncedLobby = new LobbyState(),
): SyncedLobby {
  Object.assign(state, rest, { options: JSON.stringify(options), switches: JSON.stringify(switches) });
  while (state.slots.length < slots.length) state.slots.push(new SlotState());
  slots.forEach((slot, index) => Object.assign(state.slots[index], slot));
  return state;
}
