import { ticksIn, type Frame } from '@fourship/core/sim';
import type { SavingFault } from '../../protocol/lobby.ts';
import type { RoomLoad } from '../load/room-load.ts';
import { Journal } from '../room/journal.ts';
import type { Room } from '../room/room.ts';
import type { Lease } from '../store/lease.ts';
import { recordRoom } from './record-room.ts';
import { savingFaultOf } from './saving-fault.ts';
import type { Telemetry } from './telemetry.ts';

/** The most play that a crash may lose. A room that is making up lost time would get past it within its lease. */
const MAX_UNSAVED_TICKS = ticksIn(1);

/** What a `Checkpointer` works with. */
export interface CheckpointerParts {
  readonly room: Room;
  readonly lease: Lease;
  readonly load: RoomLoad;
  readonly telemetry: Telemetry;
}

/** Saves one room under its lease, and says when the room must wait for the store. */
export class Checkpointer {
  /** Why the latest checkpoint was not stored, if it was not. */
  fault: SavingFault | undefined;
  private readonly parts: CheckpointerParts;
  private readonly journal = new Journal();
  private visited = false;
  private ticks = 0;
  private ticksSaved = 0;

  constructor(parts: CheckpointerParts) {
    this.parts = parts;
  }

  get mayTick(): boolean {
    return this.ticks - this.ticksSaved < MAX_UNSAVED_TICKS && this.parts.lease.good;
  }

  noteFrame(frame: Frame): void {
    this.journal.note(frame);
    this.ticks++;
  }

  /** Somebody has been in the room, so its ten minutes start again. */
  noteVisit(): void {
    this.visited = true;
  }

  /** `lost` means that the room is no longer this process's. One that is released is saved whole, to open at once. */
  async save(release = false): Promise<'saved' | 'lost' | 'failed'> {
    const { room, lease, load, telemetry } = this.parts;
    let ticks = this.ticksSaved;
    try {
      const held = await lease.write(() => {
        const visited = this.visited || room.attendance.occupied;
        this.visited = false;
        ticks = this.ticks;
        return recordRoom(room, { visited, load, journal: release && !room.behind ? undefined : this.journal });
      }, release);
      this.ticksSaved = ticks;
      this.fault = undefined;
      return held ? 'saved' : 'lost';
    } catch (error) {
      telemetry.checkpointFailures.inc();
      if (!this.fault) telemetry.log.error({ err: error }, 'a room cannot be checkpointed, and waits for the store');
      this.fault = savingFaultOf(error);
      return 'failed';
    }
  }
}
