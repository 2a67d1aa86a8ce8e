import { build, createRun, DT, type Driver, type Host, type Point, type Run } from '@fourship/core/sim';
import type { Moment } from '@fourship/core/view';
import { field, fired, type Shots } from '../../contract/index.ts';
import { earlyListeners, type EarlyListeners, type Told } from './early-listeners.ts';
import { tryVolley, type EarlyShot } from './try-volley.ts';

/** A confirmed shot starts where its early one had got to, and is in its true place after this long. */
const MERGE_SECONDS = 0.4;

/** A volley that the run has not fired this many ticks after it was due never will be. */
const GRACE_TICKS = 12;

/** A volley that is on show, and that the run has yet to fire. */
interface Owed {
  readonly slot: number;
  readonly due: number;
  readonly shots: EarlyShot[];
  readonly told: Told | undefined;
  /** Its shots fly at this share of their speed, so that the true ones catch up with no jump. */
  readonly pace: number;
  /** In seconds. */
  age: number;
}

/** How far from its true place a confirmed shot starts. */
interface Lead extends Readonly<Point> {
  readonly early: EarlyShot | undefined;
  /** Seconds for which that was on show. */
  readonly age: number;
  readonly until: number;
}

function placeOf({ from, vx, vy }: EarlyShot, { age, pace }: Owed): Point {
  return { x: from.x + vx * age * pace, y: from.y + vy * age * pace };
}

const isSpent = ({ from, reach }: EarlyShot, { x, y }: Point): boolean => Math.hypot(x - from.x, y - from.y) > reach;

/** Shows the guns of predicted pilots firing with the press, and hands each shot over to the run's when that comes. */
export class EarlyShots {
  private readonly host: Host;
  private readonly listeners: EarlyListeners;
  private driver: Driver | undefined;
  private trial: Run | undefined;
  private readonly trials = new WeakMap<Run, Run>();
  private owed: Owed[] = [];
  /** By the id of a shot. */
  private readonly leads = new Map<number, Lead>();
  private confirmed = { tick: -1, told: new Map<number, Told | undefined>() };

  constructor(host: Host) {
    this.host = host;
    this.listeners = host.get(earlyListeners);
    this.listeners.toldOf = (run, slot) => (this.trial ? this.confirm(run).get(slot) : undefined);
  }

  reset({ run, driver }: Moment): void {
    this.driver = driver;
    if (!driver.inputsAhead) this.trial = undefined;
    else this.trial = this.trials.get(run) ?? createRun(this.host.get(build).sim, run.setup);
    if (this.trial) this.trials.set(run, this.trial);
    this.owed = [];
    this.leads.clear();
    this.confirmed = { tick: -1, told: new Map() };
  }

  /** Call in each drawn frame, before anything is drawn. */
  advance(moment: Moment): void {
    const { run, driver, seconds } = moment;
    if (!this.trial) return;
    for (const [id, { until }] of this.leads) if (run.time > until) this.leads.delete(id);
    const flying = run.outcome === 'running' && !run.held;
    this.owed = this.owed.filter(({ due }) => flying && run.time < due + GRACE_TICKS);
    for (const volley of this.owed) volley.age += seconds;
    for (const pilot of flying ? run.pilots.present : []) {
      const { slot } = pilot;
      const coming = run.get(field).foreseeVolleys(slot, driver.inputsAhead?.(slot) ?? []);
      // Counted and not timed, since the room may fly an input a tick or two from when it was expected.
      const next = coming.at(this.owed.filter((volley) => volley.slot === slot).length);
      if (!next) continue;
      const shots = tryVolley(this.trial, run, slot, moment.positionOf(pilot), next);
      const told = shots && this.listeners.tell(this.trial);
      const pace = MERGE_SECONDS / (MERGE_SECONDS + (next.time - run.time) * DT);
      this.owed.push({ slot, due: next.time, shots: shots ?? [], told, pace, age: 0 });
    }
  }

  /** Calls back for each shot that the run does not have yet. */
  forEach(draw: (shot: EarlyShot, place: Point, age: number) => void): void {
    for (const volley of this.owed) {
      for (const shot of volley.shots) {
        const place = placeOf(shot, volley);
        if (volley.age < shot.life && !isSpent(shot, place)) draw(shot, place, volley.age);
      }
    }
  }

  /** Moves one of the run's shots to where it is seen. False while it is seen to have hit what it has yet to reach. */
  shift(id: number, shot: Point & { age: number }): boolean {
    const lead = this.leads.size > 0 ? this.leads.get(id) : undefined;
    if (!lead) return true;
    const { early } = lead;
    const missed = early === undefined || isSpent(early, shot);
    const left = Math.max(0, 1 - shot.age / MERGE_SECONDS);
    shot.x += lead.x * left;
    shot.y += lead.y * left;
    // Its tail is as long as that of the shot which it has taken over from.
    shot.age += lead.age;
    return missed || !isSpent(early, shot);
  }

  /** Pairs this tick's volleys with those on show, once however often it is asked. */
  private confirm(run: Run): ReadonlyMap<number, Told | undefined> {
    if (this.confirmed.tick === run.tick) return this.confirmed.told;
    this.confirmed = { tick: run.tick, told: new Map() };
    const log = run.events(fired);
    for (let index = 0; index < log.count; index++) {
      const { pilot: slot, weapon } = log.at(index);
      if (!this.driver?.inputsAhead?.(slot) || weapon !== run.get(field).readout(slot).weapons[0].weapon) continue;
      const volley = this.owed.find((owed) => owed.slot === slot);
      this.owed = this.owed.filter((owed) => owed !== volley);
      this.confirmed.told.set(slot, volley?.told);
      this.handOver(run, slot, weapon, volley);
    }
    return this.confirmed.told;
  }

  /** A shot that was not foreseen, such as auto-aim's, at least leaves from where its ship is drawn. */
  private handOver(run: Run, slot: number, weapon: number, volley: Owed | undefined): void {
    const { shots } = run.get(field);
    const pilot = run.pilots.slots[slot];
    const drawn = this.driver?.positionOf?.(slot) ?? pilot;
    const fromShip = { x: drawn.x - pilot.x, y: drawn.y - pilot.y, early: undefined, age: 0 };
    const until = run.time + MERGE_SECONDS / DT + 1;
    for (let row = 0; row < shots.count; row++) {
      if (shots.age[row] !== 1 || shots.owner[row] !== slot || shots.weapon[row] !== weapon) continue;
      this.leads.set(shots.id[row], { ...((volley && takeOver(volley, shots, row)) ?? fromShip), until });
    }
  }
}

/** Takes out of a volley the early shot that flies most like this row, which goes on from where that has got to. */
function takeOver(volley: Owed, { vx, vy, prevX, prevY }: Shots, row: number): Omit<Lead, 'until'> | undefined {
  const unlikeness = (shot: EarlyShot): number => Math.hypot(shot.vx - vx[row], shot.vy - vy[row]);
  const early = volley.shots.sort((a, b) => unlikeness(b) - unlikeness(a)).pop();
  // After a stall, it is too far ahead to be caught up with.
  if (!early || volley.age * volley.pace >= MERGE_SECONDS) return undefined;
  const { x, y } = placeOf(early, volley);
  return { x: x - prevX[row], y: y - prevY[row], early, age: volley.age };
}
