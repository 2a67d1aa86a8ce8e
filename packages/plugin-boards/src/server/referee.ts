import { logger } from '@fourship/core/server';
import {
  copyInput,
  encodeFrames,
  messageOf,
  NEUTRAL_INPUT,
  ticksIn,
  type Frame,
  type Host,
  type Run,
  type Setup,
} from '@fourship/core/sim';
import type { RoomFacts, RoomReferee, RoomWatch } from '@fourship/kit/server';
import { crewPinned, PINNED } from '@fourship/kit/sim';
import { randomUUID } from 'node:crypto';
import { ROOM_OPTION } from '../shared/kinds.ts';
import { MAX_MINUTES } from '../shared/limits.ts';
import { pinOf, type Pin } from '../shared/pin.ts';
import { allTimeId } from './calendar.ts';
import type { CurrentBoards } from './current-boards.ts';
import { addStretch } from './store/room-runs.ts';
import type { Db } from './store/tables.ts';

/** The most frames that wait in memory for their room to be saved. */
const STRETCH_TICKS = ticksIn(10);

/** Gives a room the board that its host chose, and keeps the run's frames, so that the crew can enter it. */
export class Referee implements RoomReferee {
  private readonly host: Host;
  private readonly db: Db;
  private readonly current: CurrentBoards;
  private readonly writes = new Set<Promise<void>>();

  constructor(host: Host, db: Db, current: CurrentBoards) {
    this.host = host;
    this.db = db;
    this.current = current;
  }

  setUp(own: Setup): Setup {
    const { [ROOM_OPTION]: kind, sector } = own.options as Partial<Record<string, string>>;
    const pinned = this.current.peek(kind === 'all-time' ? allTimeId(sector) : (kind ?? ''));
    if (!pinned) return own;
    // The room's data has the rules that let it run without pausing.
    const data = { ...own.data, [PINNED]: { board: pinned.board.id, roomRun: randomUUID() } satisfies Pin };
    return crewPinned({ ...pinned.setup, data }, own.crew);
  }

  watch(run: Run, room: RoomFacts): RoomWatch | undefined {
    const id = pinOf(run.setup)?.roomRun;
    if (id === undefined) return undefined;
    const crew = { crew: run.setup.crew.map(({ name, ...member }) => member), data: run.setup.data };
    let frames: Frame[] = [];
    let fromTick = 0;
    let lostTicks = 0;
    let written = Promise.resolve();

    const flush = (): void => {
      if (frames.length === 0) return;
      const stretch = { fromTick, lostTicks, frames: encodeFrames(frames) };
      const ending =
        run.outcome === 'running' ? undefined : { tick: run.tick, hash: run.hash(), crewKeys: room.crewKeys() };
      frames = [];
      lostTicks = 0;
      written = this.track(written.then(() => addStretch(this.db, id, crew, stretch, ending)));
    };
    return {
      frame({ inputs, commands }) {
        // One frame past the limit is enough to refuse it by, and its ending says that it is over.
        if (run.time > ticksIn(MAX_MINUTES * 60) + 1 && run.outcome === 'running') return;
        if (frames.length === 0) fromTick = run.tick - 1;
        lostTicks += 1 / room.speed() - 1;
        frames.push({ inputs: Array.from(inputs, (input) => copyInput(input, { ...NEUTRAL_INPUT })), commands });
        if (frames.length >= STRETCH_TICKS || run.outcome !== 'running') flush();
      },
      saving: flush,
    };
  }

  /** Resolves when all that rooms have flown so far is stored. */
  async settled(): Promise<void> {
    await Promise.all(this.writes);
  }

  private track(write: Promise<void>): Promise<void> {
    const tracked = write
      .catch((error: unknown) => this.host.get(logger).warn({ reason: messageOf(error) }, "cannot keep a room's run"))
      .finally(() => this.writes.delete(tracked));
    this.writes.add(tracked);
    return tracked;
  }
}
