import { build, createRun, DT, type Driver, type Host, type Pilot, type Point, type Run } from '@fourship/core/sim';
import type { Moment } from '@fourship/core/view';
import { field, fired } from '../../contract/index.ts';
import { earlyListeners, type EarlyListeners, type Told } from './early-listeners.ts';
import { isBeyond, placeOf, takeLikest, type Flight } from './flight.ts';
import { tryVolley, type TriedShot } from './try-volley.ts';

/** A confirmed shot starts where its early one has got to, and is in its true place after this long. */
const MERGE_SECONDS = 0.4;

/** A volley that the run has not fired this many ticks after it was due never will be. */
const GRACE_TICKS = 12;

/** A volley that is on show, and that the run has yet to fire. */
interface Owed {
  readonly slot: number;
  /** In game time. */
  readonly due: number;
  readonly shots: (TriedShot & Flight)[];
  readonly told: Told | undefined;
}

/** The flight that one of the run's newest shots goes on from. */
interface Merging extends Flight {
  /** In game time. */
  readonly until: number;
  /** How far from its true place it starts. Set when it is first drawn, so that it does not jump. */
  lead?: Point;
}

/** Shows the guns of predicted pilots firing with the press, and hands each shot over to the run's when that comes. */
export class EarlyShots {
  private readonly host: Host;
  private readonly listeners: EarlyListeners;
  private readonly trials = new WeakMap<Run, Run>();
  private driver: Driver | undefined;
  /** Where volleys are tried. There is none under a driver that predicts nothing. */
  private trial: Run | undefined;
  /** Seconds of drawing. */
  private now = 0;
  private owed: Owed[] = [];
  /** By the shot's id. */
  private readonly merging = new Map<number, Merging>();
  private confirmed = { tick: -1, told: new Map<number, Told | undefined>() };

  constructor(host: Host) {
    this.host = host;
    this.listeners = host.get(earlyListeners);
    this.listeners.toldOf = (run, slot) => (this.trial ? this.confirm(run).get(slot) : undefined);
  }

  reset({ run, driver }: Moment): void {
    this.driver = driver;
    this.trial = driver.inputsAhead && (this.trials.get(run) ?? createRun(this.host.get(build).sim, run.setup));
    if (this.trial) this.trials.set(run, this.trial);
    this.owed = [];
    this.merging.clear();
    this.confirmed = { tick: -1, told: new Map() };
  }

  /** Call in each drawn frame, before anything is drawn. */
  advance(moment: Moment): void {
    const { run, seconds } = moment;
    if (!this.trial) return;
    this.now += seconds;
    for (const [id, { until }] of this.merging) if (run.time > until) this.merging.delete(id);
    const flying = run.outcome === 'running' && !run.held;
    this.owed = this.owed.filter(({ due }) => flying && run.time < due + GRACE_TICKS);
    if (flying) for (const pilot of run.pilots.present) this.showNextVolley(this.trial, moment, pilot);
  }

  /** Calls back for each shot that the run does not have yet. */
  forEach(draw: (shot: TriedShot, place: Point, age: number) => void): void {
    for (const { shots } of this.owed) {
      for (const shot of shots) {
        const [place, age] = [placeOf(shot, this.now), this.now - shot.since];
        if (age < shot.life && !isBeyond(shot, place)) draw(shot, place, age);
      }
    }
  }

  /** Moves one of the run's shots to where it is seen. False while it is seen to have hit what it has yet to reach. */
  shift(id: number, shot: Point & { age: number }): boolean {
    const flight = this.merging.size > 0 ? this.merging.get(id) : undefined;
    if (!flight) return true;
    const missed = isBeyond(flight, shot);
    const left = 1 - shot.age / MERGE_SECONDS;
    if (left > 0) {
      const early = placeOf(flight, this.now);
      flight.lead ??= { x: (early.x - shot.x) / left, y: (early.y - shot.y) / left };
      shot.x += flight.lead.x * left;
      shot.y += flight.lead.y * left;
    }
    shot.age = this.now - flight.since;
    return missed || !isBeyond(flight, shot);
  }

  private showNextVolley(trial: Run, moment: Moment, pilot: Pilot): void {
    const { run, driver } = moment;
    const { slot } = pilot;
    const coming = run.get(field).foreseeVolleys(slot, driver.inputsAhead?.(slot) ?? []);
    // Counted and not timed, since the room may fly an input a tick or two from when it was expected.
    const next = coming.at(this.owed.filter((volley) => volley.slot === slot).length);
    if (!next) return;
    const tried = tryVolley(trial, run, slot, moment.positionOf(pilot), next);
    const pace = MERGE_SECONDS / (MERGE_SECONDS + (next.time - run.time) * DT);
    const shots = tried?.map((shot) => ({ ...shot, pace, since: this.now })) ?? [];
    this.owed.push({ slot, due: next.time, shots, told: tried && this.listeners.tell(trial) });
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
      // After a stall, the early shots are too far ahead to be caught up with.
      this.handOver(run, slot, weapon, volley?.shots.filter(({ since }) => this.now - since < MERGE_SECONDS) ?? []);
    }
    return this.confirmed.told;
  }

  /** A shot that was not foreseen, such as auto-aim's, at least leaves from where its ship is drawn. */
  private handOver(run: Run, slot: number, weapon: number, early: Flight[]): void {
    const { id, count, age, owner, weapon: weapons, prevX, prevY, vx, vy } = run.get(field).shots;
    const pilot = run.pilots.slots[slot];
    const drawn = this.driver?.positionOf?.(slot) ?? pilot;
    for (let row = 0; row < count; row++) {
      if (age[row] !== 1 || owner[row] !== slot || weapons[row] !== weapon) continue;
      const from = { x: prevX[row] + drawn.x - pilot.x, y: prevY[row] + drawn.y - pilot.y };
      const fromShip = { from, vx: vx[row], vy: vy[row], pace: 1, since: this.now, reach: Infinity };
      const flight = takeLikest(early, vx[row], vy[row]) ?? fromShip;
      this.merging.set(id[row], { ...flight, until: run.time + MERGE_SECONDS / DT });
    }
  }
}
