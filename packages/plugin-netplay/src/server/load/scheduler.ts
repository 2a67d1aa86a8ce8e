import { TICKS_PER_MESSAGE, TICKS_PER_MESSAGE_WHEN_BUSY } from '../../protocol/limits.ts';
import { FULL_PACE } from '../../protocol/lobby.ts';
import { allowingForGrowth } from './growth.ts';
import type { Meter } from './meter.ts';
import { RoomLoad, TICK_MS } from './room-load.ts';

/**
 * Rooms give way to the event loop after this long. Node accepts only one connection each time round that loop, so a
 * process that stepped every room first would, when overloaded, let nobody in.
 */
const SLICE_MS = 4;

/** A room that is late makes up this many ticks. Any more are dropped, and its run has slowed. */
const MAX_OWED_TICKS = 12;

/** For each this many rooms, a process's messages are a tick longer. That costs its players up to two ticks of delay. */
const BUSY_ROOMS = 12;

/** Rooms' turns are spread over moments this far apart. Every one wakes the process. */
const PHASE_MS = TICK_MS / 2;

const REVIEW_MS = 1000;

/** Reading the processor's clock is dear, so only one slice in this many is timed by it. It is prime, to meet each phase. */
const SLICES_PER_SAMPLE = 7;

/** Lost turns are put down to load when rooms had this share of the time. Otherwise the machine only stalled. */
const CROWDED_SHARE = 1 / 3;

/** The most of a core that one room's sockets and checkpoints are taken to need. More than that is other work. */
const MAX_OVERHEAD = 0.008;

/** A room, as the scheduler sees it. */
export interface Scheduled {
  /** How far its run has got, in ticks. */
  readonly age: number;
  /** Whether it has stored frames to fly again before it can go on. */
  readonly behind: boolean;
  takeTurn(ticks: number): void;
  /** Flies one of those frames. */
  catchUp(): void;
}

/** Hears of each turn: how late it was, and how many ticks before it were dropped. */
export type TurnListener = (lagMs: number, droppedTicks: number) => void;

interface Entry {
  readonly room: Scheduled;
  readonly load: RoomLoad;
  due: number;
}

/**
 * Gives every room of a process its turns. Of those that are due, the one that has lately had least time goes first. So
 * when there is too little, light rooms keep their speed, and the heaviest share what is left.
 */
export class Scheduler {
  private readonly meter: Meter;
  private readonly onTurn: TurnListener;
  private entries: Entry[] = [];
  private added = 0;
  private slices = 0;
  private running = false;
  private period = { began: 0, cpuBefore: 0, wall: 0, sampledWall: 0, sampledCpu: 0 };

  constructor(meter: Meter, onTurn: TurnListener) {
    this.meter = meter;
    this.onTurn = onTurn;
  }

  /** The share of a core that its rooms need now. */
  get cost(): number {
    return this.entries.reduce((sum, { load }) => sum + load.cost, 0);
  }

  /** The share of a core that they are expected to need. */
  get committed(): number {
    return this.entries.reduce((sum, { room, load }) => sum + allowingForGrowth(load.cost, room.age), 0);
  }

  /** How many rooms are below full speed. */
  get slowed(): number {
    return this.entries.filter(({ load }) => load.pace < FULL_PACE).length;
  }

  /** `cost` is the share of a core that the room is known to need, or 0. */
  add(room: Scheduled, cost: number): RoomLoad {
    const load = new RoomLoad(cost);
    const due = (Math.ceil(this.meter.now() / PHASE_MS) + (this.added++ % (2 * this.ticksPerTurn))) * PHASE_MS;
    this.entries.push({ room, load, due });
    if (!this.running) {
      this.running = true;
      this.beginPeriod();
      setImmediate(this.loop);
    }
    return load;
  }

  remove(room: Scheduled): void {
    this.entries = this.entries.filter((entry) => entry.room !== room);
  }

  private readonly loop = (): void => {
    this.running = this.entries.length > 0;
    if (!this.running) return;
    const { meter } = this;
    if (meter.now() - this.period.began >= REVIEW_MS) this.review();
    const began = meter.now();
    const cpuBefore = this.slices++ % SLICES_PER_SAMPLE === 0 ? meter.cpu() : undefined;
    this.giveTurns();
    const behind = this.entries.find(({ room }) => room.behind);
    if (behind) this.catchUp(behind.room);
    if (cpuBefore !== undefined) {
      this.period.sampledCpu += meter.cpu() - cpuBefore;
      this.period.sampledWall += meter.now() - began;
    }
    this.period.wall += meter.now() - began;
    const wait = this.entries.reduce((first, { due }) => Math.min(first, due), Infinity) - meter.now();
    if (behind || wait <= 0) setImmediate(this.loop);
    else setTimeout(this.loop, Math.ceil(Math.min(wait, TICKS_PER_MESSAGE * TICK_MS)));
  };

  /** A turn is one message's ticks. Nobody sees the first any later, and the rest find the caches warm. */
  private get ticksPerTurn(): number {
    return Math.min(TICKS_PER_MESSAGE + Math.floor(this.entries.length / BUSY_ROOMS), TICKS_PER_MESSAGE_WHEN_BUSY);
  }

  private giveTurns(): void {
    const { meter, ticksPerTurn: ticks } = this;
    for (let now = meter.now(), until = now + SLICE_MS; now < until;) {
      const entry = this.nextDue(now);
      if (!entry) return;
      const lag = now - entry.due;
      const dropped = Math.max(0, Math.floor(lag / TICK_MS) - MAX_OWED_TICKS);
      entry.due += (dropped + ticks) * TICK_MS;
      entry.room.takeTurn(ticks);
      const spent = meter.now() - now;
      entry.load.count(spent, ticks, dropped);
      this.onTurn(lag, dropped);
      now += spent;
    }
  }

  private nextDue(now: number): Entry | undefined {
    let next: Entry | undefined;
    for (const entry of this.entries) if (entry.due <= now && (!next || entry.load.had < next.load.had)) next = entry;
    return next;
  }

  /** One room at a time, so that the first is back without waiting for the last. */
  private catchUp(room: Scheduled): void {
    const began = this.meter.now();
    while (room.behind && this.meter.now() - began < SLICE_MS) room.catchUp();
  }

  private review(): void {
    const { began, cpuBefore, wall, sampledWall, sampledCpu } = this.period;
    const elapsed = this.meter.now() - began;
    const cpu = this.meter.cpu() - cpuBefore;
    // Processor time also counts other threads, so it can be more than the clock's.
    const inTurns = Math.min(cpu, sampledCpu < sampledWall ? (wall * sampledCpu) / sampledWall : wall);
    const outsideTurns = (cpu - inTurns) / elapsed;
    const second = {
      cpuShare: wall > 0 ? inTurns / wall : 1,
      overhead: Math.min(MAX_OVERHEAD, outsideTurns / this.entries.length),
      crowded: wall / elapsed >= CROWDED_SHARE,
    };
    for (const { load } of this.entries) load.review(second);
    this.beginPeriod();
  }

  private beginPeriod(): void {
    this.period = { began: this.meter.now(), cpuBefore: this.meter.cpu(), wall: 0, sampledWall: 0, sampledCpu: 0 };
  }
}
