import { ticksIn } from '@fourship/core/sim';
import type { Party } from '../../protocol/party.ts';
import { Refused, type Dismissal } from '../../protocol/refusals.ts';
import type { RoomRun } from './room-run.ts';
import { SeatConnection, type Link } from './seat-connection.ts';
import { addSeat, reseat, type Seat, type Seating } from './seating.ts';

/** How long a seat is held with no connection, while others are in the room. */
const HOLD_TICKS = {
  beforeArriving: ticksIn(15),
  afterLeaving: ticksIn(60),
  inLobby: ticksIn(120),
  inRun: ticksIn(600),
};

/** A host who is away for no longer than this may only be reloading, and stays the host. */
const RELOAD_TICKS = ticksIn(10);

/** Who is in a room: its seats, which of them are connected, how long the rest are held, and who is the host. */
export class Attendance {
  readonly seating: Seating;
  readonly connections: Map<Seat, SeatConnection> = new Map();
  private readonly onEmptied: () => void;

  /** `onEmptied` is called when the last seat has been given up. */
  constructor(seating: Seating, onEmptied: () => void) {
    this.seating = seating;
    this.onEmptied = onEmptied;
  }

  get occupied(): boolean {
    return this.connections.size > 0;
  }

  /** Of those who are there, whoever has been in the room for longest. */
  get host(): Seat | undefined {
    if (!this.occupied) return undefined;
    return this.seating.seats.find(({ arrived, left, awayTicks }) => arrived && !left && awayTicks <= RELOAD_TICKS);
  }

  /** Gives a party a new seat and returns its number. Throws `Refused`. */
  admit(tokenHash: string, party: Party): number {
    return addSeat(this.seating, tokenHash, party, (seat) => this.isAway(seat)).id;
  }

  /** The number of the seat that has this token. One that was left goes to `party`, as it is now. Throws `Refused`. */
  readmit(tokenHash: string, party?: Party): number {
    const seat = this.seatWith(tokenHash);
    if (!seat) throw new Refused('seat-lost');
    if (seat.left && party) this.changeParty(seat, party);
    seat.awayTicks = 0;
    seat.left = false;
    return seat.id;
  }

  noteAddress(tokenHash: string, address: string): void {
    const seat = this.seatWith(tokenHash);
    if (seat) seat.address = address;
  }

  /** Frees a new seat whose token never reached its player. */
  withdraw(tokenHash: string): void {
    const seat = this.seatWith(tokenHash);
    if (seat) this.free(seat, 'removed');
  }

  /** Throws `Refused` unless there is space for the whole party. */
  changeParty(seat: Seat, party: Party): void {
    reseat(this.seating, seat, party, (other) => this.isAway(other));
  }

  /** Gives a seat its connection, in place of any that it had. Undefined if the seat has gone. */
  connect(seatId: number, link: Link): SeatConnection | undefined {
    const seat = this.seating.seats.find(({ id }) => id === seatId);
    if (!seat) return undefined;
    const older = this.connections.get(seat);
    const connection = new SeatConnection(seat, link);
    this.connections.set(seat, connection);
    Object.assign(seat, { arrived: true, left: false, awayTicks: 0 });
    older?.link.close('replaced');
    return connection;
  }

  /** The seat is held, and its ships are parked on the next tick. */
  disconnect(connection: SeatConnection): void {
    if (this.connections.get(connection.seat) === connection) this.connections.delete(connection.seat);
  }

  /** A ship that is damaged in the run under way is kept for a while, or leaving and coming back would be a repair. */
  leave({ seat, link }: SeatConnection, underWay: RoomRun | undefined): void {
    const othersRemain = this.seating.seats.some((other) => other !== seat && !other.left);
    if (!othersRemain || !seat.pilots.some(({ slot }) => underWay?.isDamaged(slot))) return this.free(seat, 'left');
    seat.left = true;
    this.connections.delete(seat);
    link.close('left');
  }

  /** Counts a tick against each seat that has no connection, and frees those whose time is up. */
  expireSeats(underWay: RoomRun | undefined): void {
    for (const seat of this.seating.seats) {
      if (!this.connections.has(seat) && ++seat.awayTicks > holdTicksOf(seat, underWay)) this.free(seat, 'removed');
    }
  }

  free(seat: Seat, why: Dismissal): void {
    const connection = this.connections.get(seat);
    this.connections.delete(seat);
    this.seating.seats = this.seating.seats.filter((other) => other !== seat);
    if (this.seating.seats.every(({ left }) => left)) {
      this.seating.seats = [];
      this.onEmptied();
    }
    connection?.link.close(why);
  }

  private seatWith(tokenHash: string): Seat | undefined {
    return this.seating.seats.find((seat) => seat.tokenHash === tokenHash);
  }

  private isAway(seat: Seat): boolean {
    return seat.arrived && !seat.left && !this.connections.has(seat);
  }
}

function holdTicksOf({ arrived, left }: Seat, underWay: RoomRun | undefined): number {
  // The downed wait for a parked ship before their run is lost, but should not for one that has been left.
  if (left) return underWay && !underWay.stranded ? HOLD_TICKS.afterLeaving : 0;
  if (!arrived) return HOLD_TICKS.beforeArriving;
  return underWay ? HOLD_TICKS.inRun : HOLD_TICKS.inLobby;
}
