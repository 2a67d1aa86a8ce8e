import { defineService, type Frame, type Run, type Service, type Setup } from '@fourship/core/sim';
import { createHash } from 'node:crypto';

/** What a room knows, and its run does not. Each is as it stands when asked. */
export interface RoomFacts {
  /** The share of full speed at which the server is stepping it. */
  speed(): number;
  /** `hashRoomSecret` of the `roomKey` of each screen that has pilots. */
  crewKeys(): readonly string[];
}

/** What a server keeps of a secret that a room knows a screen by. */
export function hashRoomSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

/** Follows a room's run on the server. Its calls come inside the room's tick, so they must be quick and never throw. */
export interface RoomWatch {
  /** Called after each frame has been stepped, with the frame as it is relayed. */
  frame(frame: Frame): void;
  /** The room is being saved, and may go on from this tick in another process. */
  saving(): void;
}

/** A plugin's part in rooms' runs, on the server. */
export interface RoomReferee {
  /** The setup to fly, given the one that the room has made. It may be another, which is pinned. */
  setUp(setup: Setup): Setup;
  /** Called when a run starts, and when it goes on from a checkpoint. */
  watch(run: Run, room: RoomFacts): RoomWatch | undefined;
}

/** By default it changes nothing. Use `wrap`, so that several plugins can have a say. */
export const roomReferee: Service<RoomReferee> = defineService<RoomReferee>('server.room-referee', {
  setUp: (setup) => setup,
  watch: () => undefined,
});
