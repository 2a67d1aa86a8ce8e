import { ticksIn } from '@fourship/core/sim';
import { MAX_SPECTATORS } from '../../protocol/limits.ts';
import type { Party } from '../../protocol/party.ts';
import { Refused, type Dismissal } from '../../protocol/refusals.ts';
import type { RoomRun } from './room-run.ts';
import { SeatConnection, type Link } from './seat-connection.ts';
import { addSeat, isSpectator, reseat, type Seat, type Seating } from './seating.ts';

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

  /** `onEmptied` is called when the last player's seat has been given up. */
  constructor(seating: Seating, onEmptied: () => void) {
    this.seating = seating;
    this.onEmptied = onEmptied;
  }

  get occupied(): boolean {
    return this.connections.size > 0;
  }

  /** Connected or not. */
  get spectators(): Seat[] {
    return this.seating.seats.filter(isSpectator);
  }

  /** The seats of those who fly, or will when they are back. */
  get players(): Seat[] {
    return this.seating.seats.filter((seat) => !seat.left && !isSpectator(seat));
  }

  /** Of the players who are there, whoever has had a seat for longest. */
  get host(): Seat | undefined {
    if (!this.occupied) return undefined;
    return this.players.find(({ arrived, awayTicks }) => arrived && awayTicks <= RELOAD_TICKS);
  }

  /** Gives a party a new seat and returns its number. Throws `Refused`. */
  admit(tokenHash: string, party: Party): number {
    if (party.length === 0) this.makeSpaceToWatch();
    return addSeat(this.seating, tokenHash, party, (seat) => this.isAway(seat)).id;
  }

  /** The number of the seat that has this token. One that was left goes to `party`, as it is now. Throws `Refused`. */
  readmit(tokenHash: string, party?: Party): number {
    const seat = this.seatWith(tokenHash);
    if (!seat) throw new Refused('seat-lost');
    if (seat.left && party?.length) this.changeParty(seat, party);
    seat.awayTicks = 0;
    seat.left = false;
    return seat.id;
  }

  /** Frees a new seat whose token never reached its player. */
  withdraw(tokenHash: string): void {
    const seat = this.seatWith(tokenHash);
    if (seat && !seat.arrived) this.free(seat, 'removed');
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
    const othersRemain = this.players.some((other) => other !== seat);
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
    if (!isSpectator(seat) && this.players.length === 0) {
      this.seating.seats = this.spectators;
      // There is no host left to unlock it.
      delete this.seating.locked;
      this.onEmptied();
    }
    connection?.link.close(why);
  }

  seatWith(tokenHash: string): Seat | undefined {
    return this.seating.seats.find((seat) => seat.tokenHash === tokenHash);
  }

  private makeSpaceToWatch(): void {
    const { spectators } = this;
    if (spectators.length < MAX_SPECTATORS) return;
    const absent = spectators.find((seat) => this.isAway(seat));
    if (!absent) throw new Refused('too-many-spectators', { most: MAX_SPECTATORS });
    this.free(absent, 'removed');
  }

  private isAway(seat: Seat): boolean {
    return seat.arrived && !seat.left && !this.connections.has(seat);
  }
}

function holdTicksOf(seat: Seat, underWay: RoomRun | undefined): number {
  const { arrived, left } = seat;
  // The downed wait for a parked ship before their run is lost, but should not for one that has been left.
  if (left) return underWay && !underWay.stranded ? HOLD_TICKS.afterLeaving : 0;
  if (!arrived) return HOLD_TICKS.beforeArriving;
  return underWay && !isSpectator(seat) ? HOLD_TICKS.inRun : HOLD_TICKS.inLobby;
}
