import { readFigures } from '@fourship/kit/sim';
import { releasedCount } from '../compat.ts';
import type { RoomLoad } from '../load/room-load.ts';
import { encodeCheckpoint } from '../room/checkpoint.ts';
import type { Journal } from '../room/journal.ts';
import type { Room } from '../room/room.ts';
import type { RoomRecord } from '../store/room-store.ts';

/** How a room is to be recorded. */
export interface Recording {
  readonly visited: boolean;
  /** Without one, the checkpoint holds the whole run. */
  readonly journal?: Journal;
  readonly load?: RoomLoad;
}

/** A room as the store keeps it: its checkpoint, and a summary for the console. */
export function recordRoom(room: Room, { visited, journal, load }: Recording): RoomRecord {
  const { latest } = room;
  const run = latest?.run;
  const lobby = room.lobby();
  const journaled = latest && journal?.record(latest);
  const figures = run ? readFigures(run, undefined, 'status') : {};
  return {
    checkpoint: encodeCheckpoint(journaled ? { ...room.saveLobby(), run: journaled.run } : room.save()),
    snapshot: journaled?.snapshot,
    summary: {
      ...lobby,
      difficulty: String(Object.hasOwn(lobby.options, 'difficulty') ? lobby.options.difficulty : 'normal'),
      plugins: Object.keys(run?.setup.plugins ?? {}),
      tick: latest?.tick ?? 0,
      figures,
      // The released summary is dear to make, so it is asked only of a game that lacks this figure.
      enemies: Object.hasOwn(figures, 'enemies') ? figures.enemies : releasedCount(run),
      cost: Number((load?.cost ?? 0).toFixed(4)),
      pace: load?.pace,
    },
    seats: room.attendance.seating.seats.length,
    visited,
  };
}
