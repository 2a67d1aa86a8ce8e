import { isFourshipError, ticksIn, type Frame, type Input, type SentCommand } from '@fourship/core/sim';
import type { RoomFacts, RoomWatch } from '@fourship/kit/server';
import type { ClientMessage } from '../../protocol/client-messages.ts';
import { TICKS_PER_MESSAGE } from '../../protocol/limits.ts';
import type { Interruption, Lobby } from '../../protocol/lobby.ts';
import type { Party } from '../../protocol/party.ts';
import { Refused } from '../../protocol/refusals.ts';
import { Attendance } from './attendance.ts';
import type { Checkpoint } from './checkpoint.ts';
import { describeAttendance, describeCrew } from './describe-room.ts';
import type { RoomGame } from './game.ts';
import { NextRun } from './next-run.ts';
import { obeyHost } from './obey-host.ts';
import { Relay } from './relay.ts';
import { RoomRun } from './room-run.ts';
import type { SeatConnection } from './seat-connection.ts';
import { crewKeysOf, emptySeating, isSpectator } from './seating.ts';

/** A new run or a snapshot is dear, so a client that asks again within this time is made to wait. */
const COOLDOWN_TICKS = ticksIn(1);

/** What a room tells whoever hosts it. */
export interface RoomEvents {
  resynced(cause: 'mismatch' | 'behind'): void;
  /** The run was given up: its simulation threw, or this build cannot go on with it. */
  interrupted(error: unknown): void;
}

/** One room: it starts and steps runs as its players ask. It has no sockets, clock or store: its host calls `tick`. */
export class Room {
  readonly attendance: Attendance;
  readonly next: NextRun;
  /** The latest run, even once it is over. */
  latest: RoomRun | undefined;
  /** The share of full speed at which its host is managing to call `tick`. */
  speed = 1;
  private readonly game: RoomGame;
  private readonly events: RoomEvents;
  private readonly relay: Relay;
  private watch: RoomWatch | undefined;
  private runs: number;
  private interruption: Interruption | undefined;
  private startWanted = false;
  private startCooldown = 0;

  /** Throws a `FourshipError` if the checkpoint's run is a newer release's, which may yet come back for it. */
  constructor(game: RoomGame, events: RoomEvents, saved?: Checkpoint) {
    this.game = game;
    this.events = events;
    this.attendance = new Attendance(saved?.seating ?? emptySeating(), () => this.replaceRun(undefined));
    this.relay = new Relay(this.attendance.connections);
    this.next = new NextRun(game, saved?.choice, saved?.sideKey);
    this.runs = saved?.runs ?? 0;
    if (!saved && this.next.botsFillSeats) this.attendance.seating.bots.fill(true);
    this.interruption = saved?.interruption;
    try {
      this.latest = saved?.run && RoomRun.resume(game.sim, saved.run);
      this.beginWatch();
    } catch (error) {
      if (isFourshipError(error) && error.code === 'newer-plugin') throw error;
      this.interrupt('update', error);
    }
  }

  /** Whether it must `catchUp` before it can go on. */
  get behind(): boolean {
    return this.latest !== undefined && this.latest.backlog.length > 0;
  }

  get underWay(): RoomRun | undefined {
    return this.latest?.run.outcome === 'running' ? this.latest : undefined;
  }

  private get connections(): Iterable<SeatConnection> {
    return this.attendance.connections.values();
  }

  /** With every player hidden or cut off, the run stands still: nobody comes back to a horde that grew for no one. */
  private get attended(): boolean {
    for (const connection of this.connections) if (connection.attending) return true;
    return false;
  }

  lobby(): Lobby {
    return {
      ...this.next.choice,
      ...describeAttendance(this.attendance),
      run: this.runs,
      flying: this.underWay !== undefined,
      trouble: this.interruption ?? 'none',
    };
  }

  save(): Checkpoint {
    return { ...this.saveLobby(), run: this.latest?.save() };
  }

  /** All but the run. */
  saveLobby(): Omit<Checkpoint, 'run'> {
    this.watch?.saving();
    const { attendance, runs, next, interruption } = this;
    const { wanted: choice, sideKey } = next;
    return { seating: attendance.seating, runs, choice, interruption, sideKey };
  }

  /** Throws a `FourshipError` on a forged message. One that may only have come too late is ignored. */
  receive(from: SeatConnection, message: ClientMessage): void {
    if (this.attendance.connections.get(from.seat) !== from) return;
    switch (message.type) {
      case 'inputs':
        if (this.underWay) from.accept(message);
        return;
      case 'ready':
        from.seat.ready = message.ready;
        return;
      case 'party':
        return this.changeParty(from, message.party);
      case 'resync':
        if (!from.following || message.sync !== from.sync) return;
        this.events.resynced(message.cause);
        return from.desync(Math.max(0, COOLDOWN_TICKS - from.ticksSinceSnapshot));
      case 'leave':
        return this.attendance.leave(from, this.underWay);
      default:
        if (from.seat !== this.attendance.host) return;
        if (message.type === 'start') this.startWanted ||= message.after === this.runs;
        else obeyHost(this.attendance, this.next, message);
    }
  }

  /** One sixtieth of a second. It waits for nobody; with nobody connected at all, it does nothing. */
  tick(ticksPerMessage: number = TICKS_PER_MESSAGE): Frame | undefined {
    if (!this.attendance.occupied || this.behind) return undefined;
    this.attendance.expireSeats(this.underWay);
    let frame: Frame | undefined;
    try {
      this.startWanted &&= this.next.modes.length > 0 && this.attendance.players.length > 0;
      if (--this.startCooldown <= 0 && this.startWanted) this.start();
      else if (this.underWay && this.attended) frame = this.step(this.underWay);
    } catch (error) {
      this.interrupt('fault', error);
    }
    this.relay.tick(this.latest, this.runs, frame, ticksPerMessage);
    return frame;
  }

  /** Call before a pause between ticks, so that no frame waits through it. */
  flush(): void {
    this.relay.flush(this.latest);
  }

  /** Flies one of the frames that were stored after the run's snapshot. */
  catchUp(): void {
    try {
      this.latest?.catchUp();
      this.beginWatch();
    } catch (error) {
      this.interrupt('fault', error);
    }
  }

  private changeParty(from: SeatConnection, party: Party): void {
    const { seat } = from;
    const flying = this.underWay ? seat.pilots : [];
    try {
      if (party.length <= flying.length) throw new Refused('flying');
      if (isSpectator(seat) && this.attendance.seating.locked) throw new Refused('locked');
      const added = party.slice(flying.length);
      this.game.checkParty(added);
      this.attendance.changeParty(seat, [...flying, ...added]);
      // Its next snapshot tells it their slots.
      if (this.underWay) from.desync();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      from.send({ type: 'refusal', reason: error.reason, values: error.values });
    }
  }

  private start(): void {
    const { seating } = this.attendance;
    this.startWanted = false;
    this.startCooldown = COOLDOWN_TICKS;
    seating.seats = seating.seats.filter(({ left }) => !left);
    for (const connection of this.connections) connection.assumeManned();
    for (const seat of seating.seats) seat.ready = false;
    const crew = describeCrew(this.attendance);
    const members = crew.flatMap((occupant) => occupant?.member ?? []);
    const setup = this.game.setUp(members, this.next.choice, this.next.live);
    this.replaceRun(RoomRun.start(this.game.sim, this.game.referee?.setUp(setup) ?? setup, crew));
    this.runs++;
  }

  private step(run: RoomRun): Frame {
    const inputs: (Readonly<Input> | undefined)[] = [];
    const commands: SentCommand[] = [];
    for (const connection of this.connections) connection.contribute(inputs, commands);
    const frame = run.step(describeCrew(this.attendance), { inputs, commands }, this.next.live);
    this.watch?.frame(frame);
    return frame;
  }

  /** A referee sees a run from the tick at which it goes on, and no frame twice. */
  private beginWatch(): void {
    const facts: RoomFacts = { speed: () => this.speed, crewKeys: () => crewKeysOf(this.attendance.seating) };
    this.watch = this.latest && !this.behind ? this.game.referee?.watch(this.latest.run, facts) : undefined;
  }

  private interrupt(interruption: Interruption, error: unknown): void {
    this.events.interrupted(error);
    this.replaceRun(undefined);
    this.interruption = interruption;
  }

  private replaceRun(run: RoomRun | undefined): void {
    this.latest = run;
    this.beginWatch();
    this.interruption = undefined;
    this.relay.restart();
  }
}
