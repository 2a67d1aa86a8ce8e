import { NAME_LENGTH } from '@fourship/kit/sim';

/** The bounds that both ends of a connection must agree on. */
export const WIRE_LIMITS = {
  /** Any one message from a client, and a request for a seat. */
  messageBytes: 4096,
  /** A pilot's command, as JSON. The room relays these, so they are kept small. */
  commandBytes: 256,
  commandsPerMessage: 4,
  inputsPerMessage: 30,
  /** In UTF-16 units. */
  nameLength: NAME_LENGTH,
} as const;

/** The most screens that only watch one room. */
export const MAX_SPECTATORS = 16;

/** Ticks whose inputs, or frames, travel in one message. */
export const TICKS_PER_MESSAGE = 2;

/** The most, in a process with many rooms, where sockets cost more than simulation. Clients follow their room's lead. */
export const TICKS_PER_MESSAGE_WHEN_BUSY = 4;

/** How long a room with nobody in it is kept, and so how long a client goes on trying to reach it. */
export const EMPTY_ROOM_SECONDS = 600;
