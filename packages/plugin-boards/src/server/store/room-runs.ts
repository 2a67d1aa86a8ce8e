import { crewMemberSchema, type Setup } from '@fourship/core/sim';
import { defineDocument, msg, type DocumentType } from '@fourship/kit/sim';
import * as z from 'zod/mini';
import { timeIn, type Db } from './tables.ts';

/** How a room's setup differs from its board's. */
export type RoomCrew = Pick<Setup, 'crew' | 'data'>;

/** Some frames of a room's run, in core's codec. */
export interface Stretch {
  readonly fromTick: number;
  /** How much longer they took than they should have, because the server was overloaded. */
  readonly lostTicks: number;
  readonly frames: Uint8Array;
}

/** Where a run ended. */
export interface Ending {
  readonly tick: number;
  readonly hash: number;
}

/** An ending, and the hashed keys of the screens that were flying then. */
export interface CrewEnding extends Ending {
  readonly crewKeys: readonly string[];
}

/** A run that a room has finished. */
export interface RoomRun extends RoomCrew {
  readonly stretches: readonly Stretch[];
  readonly ending: Ending;
}

/** What is kept of a room's setup. */
export const roomCrewDocument: DocumentType<RoomCrew> = defineDocument({
  kind: msg('an entry'),
  maxBytes: 64 * 1024,
  versions: [{ schema: z.object({ crew: z.array(crewMemberSchema), data: z.record(z.string(), z.unknown()) }) }],
});

/** Keeps the next stretch of a run. A room that went on from an earlier checkpoint writes over what came after it. */
export function addStretch(db: Db, id: string, crew: RoomCrew, stretch: Stretch, ending?: CrewEnding): Promise<void> {
  const state = {
    touched_at: timeIn(),
    end_tick: ending?.tick ?? null,
    end_hash: ending?.hash ?? null,
    crew_keys: ending?.crewKeys.join(' ') ?? null,
  };
  return db.transaction().execute(async (step) => {
    await step
      .insertInto('boards_room_runs')
      .values({ id, crew: JSON.stringify(roomCrewDocument.write(crew)), ...state })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(state))
      .execute();
    await step
      .deleteFrom('boards_room_frames')
      .where('run', '=', id)
      .where('from_tick', '>=', stretch.fromTick)
      .execute();
    await step
      .insertInto('boards_room_frames')
      .values({
        run: id,
        from_tick: stretch.fromTick,
        lost_ticks: stretch.lostTicks,
        frames: Buffer.from(stretch.frames),
      })
      .execute();
  });
}

/** The hashed keys of those who may enter a run. Undefined if no such run is kept, and null until it has ended. */
export async function readCrewKeys(db: Db, id: string): Promise<string[] | null | undefined> {
  const run = await db.selectFrom('boards_room_runs').select('crew_keys').where('id', '=', id).executeTakeFirst();
  return run && (run.crew_keys?.split(' ') ?? null);
}

/** Undefined unless it is kept, and has ended. */
export async function readRoomRun(db: Db, id: string): Promise<RoomRun | undefined> {
  const query = db.selectFrom('boards_room_runs').select(['crew', 'end_tick', 'end_hash']).where('id', '=', id);
  const { crew = '', end_tick: tick = null, end_hash: hash = null } = (await query.executeTakeFirst()) ?? {};
  if (tick === null || hash === null) return undefined;
  const stretches = await db
    .selectFrom('boards_room_frames')
    .select(['from_tick as fromTick', 'lost_ticks as lostTicks', 'frames'])
    .where('run', '=', id)
    .orderBy('from_tick')
    .execute();
  return { ...roomCrewDocument.read(JSON.parse(crew), 'A room’s run'), stretches, ending: { tick, hash } };
}
