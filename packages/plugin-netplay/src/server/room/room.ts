import {
  isFourshipError,
  keysOf,
  switchesOff,
  usableValues,
  type TunableValues,
  ticksIn,
  type Frame,
  type Input,
  type LiveValues,
  type SentCommand,
} from '@fourship/core/sim';
import { randomUUID } from 'node:crypto';
import type { ClientMessage, HostRequest } from '../../protocol/client-messages.ts';
import { TICKS_PER_MESSAGE } from '../../protocol/limits.ts';
import type { Interruption, Lobby } from '../../protocol/lobby.ts';
import { modesLeftOn, type Mode, nearestChoice, type ModeChoice } from '../../protocol/modes.ts';
import type { Party } from '../../protocol/party.ts';
import { Refused } from '../../protocol/refusals.ts';
import { Attendance } from './attendance.ts';
import type { Checkpoint } from './checkpoint.ts';
import { describeCrew, describeSlots } from './describe-room.ts';
import type { RoomGame } from './game.ts';
import { sendFrames, sendSnapshots } from './relay.ts';
import { RoomRun } from './room-run.ts';
import type { SeatConnection } from './seat-connection.ts';
import { clearSlot, emptySeating } from './seating.ts';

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
  /** The latest run, even once it is over. */
  latest: RoomRun | undefined;
  private readonly game: RoomGame;
  private readonly events: RoomEvents;
  private readonly sideKey: string;
  private runs: number;
  private choice: ModeChoice;
  private interruption: Interruption | undefined;
  private unsent: Frame[] = [];
  private startWanted = false;
  private startCooldown = 0;

  /** Throws a `FourshipError` if the checkpoint's run is a newer release's, which may yet come back for it. */
  constructor(game: RoomGame, events: RoomEvents, saved?: Checkpoint) {
    this.game = game;
    this.events = events;
    this.attendance = new Attendance(saved?.seating ?? emptySeating(), () => this.replaceRun(undefined));
    this.sideKey = saved?.sideKey ?? randomUUID();
    this.runs = saved?.runs ?? 0;
    this.choice = nearestChoice(game.modes, saved?.choice);
    if (!saved) this.seatBots();
    this.interruption = saved?.interruption;
    try {
      this.latest = saved?.run && RoomRun.resume(game.sim, saved.run);
    } catch (error) {
      if (isFourshipError(error) && error.code === 'newer-plugin') throw error;
      this.interrupt('update', error);
    }
  }

  private get underWay(): RoomRun | undefined {
    return this.latest?.run.outcome === 'running' ? this.latest : undefined;
  }

  private get live(): LiveValues {
    return this.game.tunables.current(this.sideKey);
  }

  /** Those that are off for this room's next run. */
  get switches(): TunableValues {
    const off = switchesOff(this.live.values);
    return off.length === 0 ? {} : usableValues(keysOf(this.game.sim), Object.fromEntries(off.map((key) => [key, 0])));
  }

  /** What its next run may be. */
  get modes(): readonly Mode[] {
    return modesLeftOn(this.game.sim, this.game.modes, this.switches);
  }

  /** The host's choice, or another mode for as long as that one is switched off. */
  private get nextChoice(): ModeChoice {
    const { modes } = this;
    return modes.length === 0 ? this.choice : nearestChoice(modes, this.choice);
  }

  private get connections(): Iterable<SeatConnection> {
    return this.attendance.connections.values();
  }

  /** With every screen hidden or cut off, the run stands still: nobody comes back to a horde that grew for no one. */
  private get attended(): boolean {
    for (const connection of this.connections) if (connection.attending) return true;
    return false;
  }

  lobby(): Lobby {
    return {
      ...this.nextChoice,
      host: this.attendance.host?.id ?? 0,
      run: this.runs,
      flying: this.underWay !== undefined,
      trouble: this.interruption ?? 'none',
      slots: describeSlots(this.attendance),
    };
  }

  save(): Checkpoint {
    const { attendance, runs, choice, interruption, sideKey } = this;
    return { seating: attendance.seating, runs, choice, interruption, sideKey, run: this.latest?.save() };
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
        if (from.seat === this.attendance.host) this.obeyHost(message);
    }
  }

  /** One sixtieth of a second. It waits for nobody; with nobody connected at all, it does nothing. */
  tick(): void {
    if (!this.attendance.occupied) return;
    this.attendance.expireSeats(this.underWay);
    try {
      this.startWanted &&= this.modes.length > 0;
      if (--this.startCooldown <= 0 && this.startWanted) this.start();
      else if (this.underWay && this.attended) this.step(this.underWay);
    } catch (error) {
      this.interrupt('fault', error);
    }
    for (const connection of this.connections) if (connection.snapshotIn) connection.snapshotIn--;
    if (this.unsent.length === 0) sendSnapshots(this.connections, this.latest, this.runs);
  }

  private obeyHost(request: HostRequest): void {
    const { attendance } = this;
    switch (request.type) {
      case 'start':
        this.startWanted ||= request.after === this.runs;
        return;
      case 'mode': {
        const before = this.choice.mode;
        this.choice = nearestChoice(this.game.modes, request.choice);
        if (this.choice.mode !== before) this.seatBots();
        return;
      }
      case 'bot':
        attendance.seating.bots[request.slot] = request.wanted;
        return clearSlot(attendance.seating, request.slot);
      case 'remove': {
        const seat = attendance.seating.seats.find(({ id }) => id === request.seat);
        if (seat && seat !== attendance.host) attendance.free(seat, 'removed');
      }
    }
  }

  /** For a mode that wants every seat filled. The host may still take a bot out. */
  private seatBots(): void {
    const mode = this.game.modes.find(({ id }) => id === this.choice.mode);
    if (mode?.botsFillSeats) this.attendance.seating.bots.fill(true);
  }

  private changeParty(from: SeatConnection, party: Party): void {
    try {
      if (this.underWay) throw new Refused('flying');
      this.game.checkParty(party);
      this.attendance.changeParty(from.seat, party);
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
    this.replaceRun(RoomRun.start(this.game.sim, this.game.setUp(members, this.nextChoice, this.live), crew));
    this.runs++;
  }

  private step(run: RoomRun): void {
    const inputs: (Readonly<Input> | undefined)[] = [];
    const commands: SentCommand[] = [];
    for (const connection of this.connections) connection.contribute(inputs, commands);
    this.unsent.push(run.step(describeCrew(this.attendance), { inputs, commands }, this.live));
    if (this.unsent.length < TICKS_PER_MESSAGE && this.underWay) return;
    sendFrames(this.connections, run, this.unsent);
    this.unsent = [];
  }

  private interrupt(interruption: Interruption, error: unknown): void {
    this.events.interrupted(error);
    this.replaceRun(undefined);
    this.interruption = interruption;
  }

  private replaceRun(run: RoomRun | undefined): void {
    this.latest = run;
    this.interruption = undefined;
    this.unsent = [];
    for (const connection of this.connections) connection.desync();
  }
}
