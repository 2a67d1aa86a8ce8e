import { defineService, type Frame, type Run, type Service, type Setup } from '@fourship/core/sim';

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
  watch(run: Run): RoomWatch | undefined;
}

/** By default it changes nothing. Use `wrap`, so that several plugins can have a say. */
export const roomReferee: Service<RoomReferee> = defineService<RoomReferee>('server.room-referee', {
  setUp: (setup) => setup,
  watch: () => undefined,
});
