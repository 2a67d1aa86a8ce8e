import { summarise } from '@fourship/core/sim';
import { encodeCheckpoint } from '../room/checkpoint.ts';
import type { Room } from '../room/room.ts';
import type { RoomRecord } from '../store/room-store.ts';

/** A room as the store keeps it: its checkpoint, and a summary for the console. */
export function recordRoom(room: Room, visited: boolean): RoomRecord {
  const saved = room.save();
  const run = room.flight?.run;
  return {
    checkpoint: encodeCheckpoint(saved),
    summary: { ...room.lobby(), tick: run?.tick ?? 0, enemies: run ? summarise(run).enemies : 0 },
    seats: saved.seating.seats.length,
    visited,
  };
}
