import type { TunableValues } from '@fourship/core/sim';
import type { ModeChoice } from './modes.ts';

/** One of a room's four places, as everybody in the room sees it. */
export interface LobbySlot {
  readonly holder: 'nobody' | 'bot' | 'person';
  readonly name: string;
  /** Empty for the game's default. */
  readonly hull: string;
  /** People at one screen have the same seat. 0 for a bot or an empty place. */
  readonly seat: number;
  /** Their place in that seat's party. */
  readonly member: number;
  readonly ready: boolean;
  readonly connected: boolean;
  /** The round trip in milliseconds, or 0 until it has been measured. */
  readonly ping: number;
}

/** Why a run was given up: its simulation threw, or the server has changed to a build that cannot fly it. */
export const INTERRUPTIONS = ['fault', 'update'] as const;

/** One of `INTERRUPTIONS`. */
export type Interruption = (typeof INTERRUPTIONS)[number];

/** Why the store takes no checkpoints. A room waits until it does. */
export type SavingFault = 'disk-full' | 'cannot-save';

/** A room's `pace` when the server has time for it. */
export const FULL_PACE = 100;

/** Who is in a room, what it is doing, and what it plays next. This alone travels by Colyseus's schema sync. */
export interface Lobby extends ModeChoice {
  /** The host's seat, or 0 while nobody is connected. */
  readonly host: number;
  /** Counts the room's runs from 1. It is 0 before the first. */
  readonly run: number;
  readonly flying: boolean;
  /** Why the room is waiting, or else what became of its last run. */
  readonly trouble: SavingFault | Interruption | 'none';
  /** The server opens no new rooms, and is soon to be stopped. */
  readonly draining?: boolean;
  /** Its speed in percent. It is less than full while the server is overloaded, if it is among the heaviest rooms. */
  readonly pace?: number;
  /** It is waiting for its turn to be brought back after a crash. */
  readonly resuming?: boolean;
  readonly slots: readonly LobbySlot[];
  /** How many are watching now. */
  readonly spectators: number;
  /** Nobody new comes in, and no spectator takes a seat. */
  readonly locked: boolean;
  /** How many screens the host has removed and is keeping out. */
  readonly keptOut: number;
  /** The room's switches that are off. Its side of an overlay need not be any player's. */
  readonly switches?: TunableValues;
}

/** A row of `GET api/rooms`. */
export interface RoomListing extends Lobby {
  readonly code: string;
  /** The option of that name, or `normal` for a mode that has none. */
  readonly difficulty: string;
  /** The ids of the plugins that its latest run needs. */
  readonly plugins: readonly string[];
  readonly tick: number;
  /** Its latest run's `status` figures, by id. */
  readonly figures: Readonly<Record<string, number>>;
  /** Released before `figures`, and 0 in a game that has none. */
  readonly enemies: number;
  /** The share of a core that it last needed at full speed. */
  readonly cost: number;
  readonly ageSeconds: number;
  /** Set while nobody is in the room. */
  readonly expiresInSeconds?: number;
}

/** How many more pilots the room could take. A bot gives way. */
export function spaceIn({ slots }: Lobby): number {
  return slots.filter(({ holder }) => holder !== 'person').length;
}
