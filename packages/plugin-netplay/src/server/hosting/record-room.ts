import { readFigures } from '@fourship/kit/sim';
import { releasedCount } from '../compat.ts';
import { encodeCheckpoint } from '../room/checkpoint.ts';
import type { Room } from '../room/room.ts';
import type { RoomRecord } from '../store/room-store.ts';

/** A room as the store keeps it: its checkpoint, and a summary for the console. */
export function recordRoom(room: Room, visited: boolean): RoomRecord {
  const saved = room.save();
  const run = room.latest?.run;
  const lobby = room.lobby();
  return {
    checkpoint: encodeCheckpoint(saved),
    summary: {
      ...lobby,
      difficulty: String(Object.hasOwn(lobby.options, 'difficulty') ? lobby.options.difficulty : 'normal'),
      plugins: Object.keys(run?.setup.plugins ?? {}),
      tick: run?.tick ?? 0,
      figures: run ? readFigures(run, undefined, 'status') : {},
      enemies: releasedCount(run),
    },
    seats: saved.seating.seats.length,
    visited,
  };
}
