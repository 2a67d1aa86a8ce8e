import type { Run } from '@fourship/core/sim';
import type { RoomClient } from '../client/room-client.ts';

/** What the HUD and the game's menus know of the room that a run is flown in. */
export interface RunRoom {
  readonly client: RoomClient;
  /** The roster slots of this screen's pilots who have no player. */
  readonly unmanned: readonly number[];
  /** Whether this screen is a spectator's. */
  readonly watching: boolean;
  openLobby(): void;
}

/** The room of each online run. It lets the entry tell such a run from others with nothing loaded. */
export const roomOfRun: WeakMap<Run, RunRoom> = new WeakMap();
