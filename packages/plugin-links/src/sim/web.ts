import {
  defineService,
  hypot,
  isLive,
  MAX_PILOTS,
  type Pilot,
  type Point,
  type Service,
  type TickContext,
} from '@fourship/core/sim';
import { arena } from '@fourship/kit/sim';
import { linkDrones } from './drones.ts';
import { reach } from './tuning.ts';

/** An end of a line: a pilot, or one of the drones that stand in for missing teammates. */
export interface Anchor extends Point {
  /** The pilot's slot, or for a drone the slot of the pilot who tows it. */
  slot: number;
  isDrone: boolean;
}

/** Where a view has things. The simulation uses their true places. */
export interface Places {
  readonly pilot: (pilot: Readonly<Pilot>) => Readonly<Point>;
  /** How far drones have got from their previous place. */
  readonly fraction: number;
}

const TRUE_PLACES: Places = { pilot: (pilot) => pilot, fraction: 1 };

/** Who is linked to whom. It is scratch, and follows from the state at the last `string`. */
export class Web {
  readonly anchors: readonly Anchor[] = Array.from({ length: MAX_PILOTS }, () => ({
    x: 0,
    y: 0,
    slot: 0,
    isDrone: false,
  }));
  /** How many of `anchors` are in use. */
  count = 0;
  private readonly holds = new Uint8Array(MAX_PILOTS * MAX_PILOTS);

  string(context: TickContext, places: Places = TRUE_PLACES): void {
    this.count = 0;
    for (const pilot of context.pilots.present) {
      if (!isLive(pilot)) continue;
      const { x, y } = places.pilot(pilot);
      this.add(x, y, pilot.slot, false);
    }
    const { x, y, prevX, prevY, tower, count } = context.state(linkDrones);
    const behind = 1 - places.fraction;
    for (let drone = 0; drone < count && this.count < MAX_PILOTS; drone++) {
      const [dx, dy] = [x[drone] - prevX[drone], y[drone] - prevY[drone]];
      this.add(x[drone] - dx * behind, y[drone] - dy * behind, tower[drone], true);
    }
    const ground = context.get(arena);
    for (let a = 0; a < this.count; a++) {
      for (let b = 0; b < a; b++) {
        const from = this.anchors[a];
        const to = this.anchors[b];
        const holds = lengthOf(from, to) <= context.tuned(reach) && ground.reach(from.x, from.y, to.x, to.y) === 1;
        this.holds[a * MAX_PILOTS + b] = this.holds[b * MAX_PILOTS + a] = holds ? 1 : 0;
      }
    }
  }

  /** Visits each line that holds between this pilot and another anchor. */
  eachLine(slot: number, visit: (near: Anchor, far: Anchor) => void): void {
    const own = this.indexOf(slot);
    for (let far = 0; own >= 0 && far < this.count; far++)
      if (this.joins(own, far)) visit(this.anchors[own], this.anchors[far]);
  }

  /** Visits each triangle of lines that has this pilot at a corner. */
  eachTriangle(slot: number, visit: (a: Anchor, b: Anchor, c: Anchor) => void): void {
    const own = this.indexOf(slot);
    for (let b = 0; own >= 0 && b < this.count; b++) {
      for (let c = 0; c < b; c++) {
        if (this.joins(own, b) && this.joins(own, c) && this.joins(b, c))
          visit(this.anchors[own], this.anchors[b], this.anchors[c]);
      }
    }
  }

  private joins(a: number, b: number): boolean {
    return this.holds[a * MAX_PILOTS + b] === 1;
  }

  private indexOf(slot: number): number {
    for (let at = 0; at < this.count; at++) if (this.anchors[at].slot === slot && !this.anchors[at].isDrone) return at;
    return -1;
  }

  private add(x: number, y: number, slot: number, isDrone: boolean): void {
    const anchor = this.anchors[this.count++];
    anchor.x = x;
    anchor.y = y;
    anchor.slot = slot;
    anchor.isDrone = isDrone;
  }
}

/** A run's web. It is strung once the pilots have moved. */
export const web: Service<Web> = defineService('links.web');

/** The distance between two ends. */
export const lengthOf = (a: Readonly<Point>, b: Readonly<Point>): number => hypot(b.x - a.x, b.y - a.y);
