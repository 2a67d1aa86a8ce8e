import { msg } from '@fourship/kit/sim';

/** What every board is flown in. */
export const BOARD_SCENARIO = 'mission';

/** The option by which a room's host chooses a kind of board. */
export const ROOM_OPTION = 'board';

/** The kinds of board, by how long they last. */
export const KINDS = ['daily', 'weekly', 'all-time'] as const;

/** One of `KINDS`. */
export type Kind = (typeof KINDS)[number];

/** What players call them. */
export const KIND_NAMES: Readonly<Record<Kind, string>> = {
  daily: msg('Daily'),
  weekly: msg('Weekly'),
  'all-time': msg('All-time'),
};
