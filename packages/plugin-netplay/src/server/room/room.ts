import { ticksIn, type Frame, type Input, type SentCommand } from '@fourship/core/sim';
import type { Difficulty } from '@fourship/plugin-survival/contract';
import type { ClientMessage } from '../../protocol/client-messages.ts';
import { TICKS_PER_MESSAGE } from '../../protocol/limits.ts';
import type { Lobby } from '../../protocol/lobby.ts';
import type { Party } from '../../protocol/party.ts';
import { Refused, type Dismissal } from '../../protocol/refusals.ts';
import type { Checkpoint } from './checkpoint.ts';
import { crewOf } from './crew.ts';
import { describeSlots } from './describe-lobby.ts';
import { Flight } from './flight.ts';
import { sendFrames, sendSnapshots } from './relay.ts';
import type { Rules } from './rules.ts';
import { addSeat, clearSlot, emptySeating, reseat, type Seat, type Seating } from './seating.ts';
import { Station, type Link } from './station.ts';

/** How long a seat is held with no connection, while others are in the room. */
const HOLD_TICKS = {
  beforeArriving: ticksIn(15),
  afterLeaving: ticksIn(60),
  inLobby: ticksIn(120),
  inRun: ticksIn(600),
};

/** A stand-in cannot remove the host until they have been away for longer than a reload takes. */
const RELOAD_TICKS = ticksIn(15);

/** A new run or a snapshot is dear, so a client that asks again within this time is made to wait. */
const COOLDOWN_TICKS = ticksIn(1);

/** What a room tells whoever hosts it. */
export interface RoomEvents {
  resynced(cause: 'mismatch' | 'behind'): void;
  /** The simulation threw, and the run was given up. */
  crashed(error: unknown): void;
}

/** One room's seats and its run. It knows nothing of sockets, clocks or the store: its host calls `tick`. */
export class Room {
  flight: Flight | undefined;
  private readonly rules: Rules;
  private readonly events: RoomEvents;
  private readonly seating: Seating;
  private readonly stations = new Map<Seat, Station>();
  private runs: number;
  private difficulty: Difficulty;
  private unsent: Frame[] = [];
  private startWanted = false;
  private startCooldown = 0;

  /** Throws a `FourshipError` if this build cannot go on from the checkpoint. */
  constructor(rules: Rules, events: RoomEvents, saved?: Checkpoint) {
    this.rules = rules;
    this.events = events;
    this.seating = saved?.seating ?? emptySeating();
    this.runs = saved?.runs ?? 0;
    this.difficulty = saved?.difficulty ?? 'normal';
    this.flight = saved?.flight && Flight.resume(rules.sim, saved.flight);
  }

  get occupied(): boolean {
    return this.stations.size > 0;
  }

  private get flying(): boolean {
    return this.flight?.run.outcome === 'running';
  }

  /** With every screen hidden or cut off, the run stands still: nobody comes back to a horde that grew for no one. */
  private get attended(): boolean {
    for (const station of this.stations.values()) if (station.attending) return true;
    return false;
  }

  /** Of those who are connected, whoever has been in the room for longest. */
  private get host(): Seat | undefined {
    return this.seating.seats.find((seat) => this.stations.has(seat));
  }

  lobby(): Lobby {
    const slots = describeSlots(this.seating, this.stations);
    return { host: this.host?.id ?? 0, run: this.runs, flying: this.flying, difficulty: this.difficulty, slots };
  }

  save(): Checkpoint {
    return { seating: this.seating, runs: this.runs, difficulty: this.difficulty, flight: this.flight?.save() };
  }

  /** Gives a party a new seat and returns its number. Throws `Refused`. */
  admit(tokenHash: string, party: Party): number {
    this.rules.checkParty(party);
    return addSeat(this.seating, tokenHash, party).id;
  }

  /** Frees a new seat whose token never reached its player. */
  withdraw(seatId: number): void {
    const seat = this.seating.seats.find(({ id }) => id === seatId);
    if (seat) this.freeSeat(seat, 'removed');
  }

  /** The number of the seat that has this token. One that was left goes to `party`, as it is now. Throws `Refused`. */
  readmit(tokenHash: string, party?: Party): number {
    const seat = this.seating.seats.find((candidate) => candidate.tokenHash === tokenHash);
    if (!seat) throw new Refused('seat-lost');
    if (seat.left && party) {
      this.rules.checkParty(party);
      reseat(this.seating, seat, party);
    }
    seat.awayTicks = 0;
    seat.left = false;
    return seat.id;
  }

  /** Gives a seat its connection, in place of any that it had. Undefined if the seat has gone. */
  connect(seatId: number, link: Link): Station | undefined {
    const seat = this.seating.seats.find(({ id }) => id === seatId);
    if (!seat) return undefined;
    const older = this.stations.get(seat);
    const station = new Station(seat, link);
    this.stations.set(seat, station);
    seat.arrived = true;
    seat.left = false;
    seat.awayTicks = 0;
    older?.link.close('replaced');
    return station;
  }

  /** The seat is held, and its ships are parked on the next tick. */
  disconnect(station: Station): void {
    if (this.stations.get(station.seat) === station) this.stations.delete(station.seat);
  }

  /** Throws a `FourshipError` on a forged message. One that may only have come too late is ignored. */
  receive(station: Station, message: ClientMessage): void {
    const { seat } = station;
    if (this.stations.get(seat) !== station) return;
    switch (message.type) {
      case 'inputs':
        if (this.flying) station.accept(message);
        return;
      case 'ready':
        seat.ready = message.ready;
        return;
      case 'party':
        return this.changeParty(station, message.party);
      case 'resync':
        if (!station.following || message.sync !== station.sync) return;
        this.events.resynced(message.cause);
        return station.desync(Math.max(0, COOLDOWN_TICKS - station.ticksSinceSnapshot));
      case 'leave':
        return this.leave(station);
      case 'start':
        if (seat === this.host && message.after === this.runs) this.startWanted = true;
        return;
      case 'difficulty':
        if (seat === this.host) this.difficulty = message.difficulty;
        return;
      case 'bot':
        if (seat !== this.host) return;
        this.seating.bots[message.slot] = message.wanted;
        clearSlot(this.seating, message.slot);
        return;
      case 'remove':
        if (seat === this.host) this.remove(station, message.seat);
    }
  }

  /** One sixtieth of a second. It waits for nobody; with nobody connected at all, it does nothing. */
  tick(): void {
    if (!this.occupied) return;
    this.expireSeats();
    try {
      if (--this.startCooldown <= 0 && this.startWanted) this.start();
      else if (this.flight && this.flying && this.attended) this.step(this.flight);
    } catch (error) {
      this.events.crashed(error);
      this.replaceFlight(undefined);
      for (const station of this.stations.values()) {
        station.send({ type: 'notice', text: 'The run met a fault on the server, and had to end.' });
      }
    }
    for (const station of this.stations.values()) if (station.snapshotIn) station.snapshotIn--;
    if (this.unsent.length === 0) sendSnapshots(this.stations.values(), this.flight, this.runs);
  }

  private start(): void {
    this.startWanted = false;
    this.startCooldown = COOLDOWN_TICKS;
    this.seating.seats = this.seating.seats.filter(({ left }) => !left);
    for (const station of this.stations.values()) station.assumeManned();
    for (const seat of this.seating.seats) seat.ready = false;
    const crew = crewOf(this.seating, this.stations);
    const members = crew.flatMap((occupant) => occupant?.member ?? []);
    const setup = this.rules.setUp(members, this.difficulty);
    this.replaceFlight(Flight.start(this.rules.sim, setup, crew));
    this.runs++;
  }

  private step(flight: Flight): void {
    const inputs: (Readonly<Input> | undefined)[] = [];
    const commands: SentCommand[] = [];
    for (const station of this.stations.values()) station.contribute(inputs, commands);
    this.unsent.push(flight.step(crewOf(this.seating, this.stations), { inputs, commands }, this.rules.tunables));
    if (this.unsent.length < TICKS_PER_MESSAGE && this.flying) return;
    sendFrames(this.stations.values(), flight, this.unsent);
    this.unsent = [];
  }

  private replaceFlight(flight: Flight | undefined): void {
    this.flight = flight;
    this.unsent = [];
    for (const station of this.stations.values()) station.desync();
  }

  private changeParty(station: Station, party: Party): void {
    try {
      if (this.flying) throw new Refused('invalid', 'Pilots and hulls can be changed between runs.');
      this.rules.checkParty(party);
      reseat(this.seating, station.seat, party);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      station.send({ type: 'notice', text: error.message });
    }
  }

  /** A damaged ship is kept for a while, or leaving and coming straight back would be a repair. */
  private leave({ seat, link }: Station): void {
    const othersRemain = this.seating.seats.some((other) => other !== seat && !other.left);
    const damaged = this.flying && seat.pilots.some(({ slot }) => this.flight?.isDamaged(slot));
    if (!othersRemain || !damaged) return this.freeSeat(seat, 'left');
    seat.left = true;
    this.stations.delete(seat);
    link.close('left');
  }

  private remove(host: Station, seatId: number): void {
    const seat = this.seating.seats.find(({ id }) => id === seatId && id !== host.seat.id);
    if (!seat) return;
    if (seat.id > host.seat.id || seat.awayTicks > RELOAD_TICKS) this.freeSeat(seat, 'removed');
    else host.send({ type: 'notice', text: 'They were the host, and may only be reloading. Try again in a moment.' });
  }

  private expireSeats(): void {
    for (const seat of this.seating.seats) {
      if (!this.stations.has(seat) && ++seat.awayTicks > this.holdTicksOf(seat)) this.freeSeat(seat, 'removed');
    }
  }

  private holdTicksOf({ arrived, left }: Seat): number {
    // The downed wait for a parked ship before their run is lost, but should not for one that has been left.
    if (left) return this.flying && !this.flight?.stranded ? HOLD_TICKS.afterLeaving : 0;
    if (!arrived) return HOLD_TICKS.beforeArriving;
    return this.flying ? HOLD_TICKS.inRun : HOLD_TICKS.inLobby;
  }

  private freeSeat(seat: Seat, why: Dismissal): void {
    const station = this.stations.get(seat);
    this.stations.delete(seat);
    this.seating.seats = this.seating.seats.filter((other) => other !== seat);
    if (this.seating.seats.every(({ left }) => left)) {
      this.seating.seats = [];
      this.replaceFlight(undefined);
    }
    station?.link.close(why);
  }
}
