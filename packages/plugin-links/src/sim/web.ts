import {
  defineService,
  isLive,
  MAX_PILOTS,
  type Pilot,
  type Point,
  type Service,
  type TickContext,
} from '@fourship/core/sim';
import { linkDrones } from './drones.ts';
import { Line, type Anchor, type Visit } from './line.ts';

/** Where a view has things. The simulation uses their true places. */
export interface Places {
  readonly pilot: (pilot: Readonly<Pilot>) => Readonly<Point>;
  /** How far drones and echoes have got from their previous place. */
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
  private readonly lines = Array.from({ length: MAX_PILOTS }, (_, a) => Array.from({ length: a }, () => new Line()));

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
    for (let a = 0; a < this.count; a++) {
      for (let b = 0; b < a; b++)
        this.between(a, b).string(context, this.anchors[a], this.anchors[b], context.time - behind);
    }
  }

  /** Visits each line that holds between this pilot and another anchor. */
  eachLine(slot: number, visit: (near: Anchor, far: Anchor, tension: number, line: Line) => void): void {
    const own = this.indexOf(slot);
    for (let far = 0; own >= 0 && far < this.count; far++) {
      if (!this.joins(own, far)) continue;
      const line = this.between(own, far);
      visit(this.anchors[own], this.anchors[far], line.tension, line);
    }
  }

  /** Visits all that a card works along by touch: each of this pilot's lines, and its echoes. */
  eachEdge(slot: number, visit: Visit<Readonly<Point>>): void {
    this.eachLine(slot, (near, far, tension, line) => {
      visit(near, far, tension);
      line.eachEcho(visit);
    });
  }

  /** The tension of this pilot's tautest line. */
  tensionOf(slot: number): number {
    let most = 0;
    this.eachLine(slot, (_near, _far, tension) => (most = Math.max(most, tension)));
    return most;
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
    return a !== b && this.between(a, b).holds;
  }

  private between(a: number, b: number): Line {
    return this.lines[Math.max(a, b)][Math.min(a, b)];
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
