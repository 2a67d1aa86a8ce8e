import type { Difficulty } from '@fourship/plugin-survival/contract';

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

/** Who is in a room and what it is doing. This alone travels by Colyseus's schema sync. */
export interface Lobby {
  /** The host's seat, or 0 while nobody is connected. */
  readonly host: number;
  /** Counts the room's runs from 1. It is 0 before the first. */
  readonly run: number;
  readonly flying: boolean;
  /** Of the next run. */
  readonly difficulty: Difficulty;
  readonly slots: readonly LobbySlot[];
}

/** A row of `GET api/rooms`. */
export interface RoomListing extends Lobby {
  readonly code: string;
  readonly tick: number;
  readonly enemies: number;
  readonly ageSeconds: number;
  /** Set while nobody is in the room. */
  readonly expiresInSeconds?: number;
}
