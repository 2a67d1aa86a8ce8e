import type { Moment } from '@fourship/core/view';
import { WHITE } from '@fourship/kit/view/draw';
import type { Rgb } from '../../contract/index.ts';
import type { WorldPainter } from './world-painter.ts';

/** A beam, as the run logs it. */
interface Line {
  x: number;
  y: number;
  x2: number;
  y2: number;
}

/** Lines that are logged anew on every tick for which they are on: beams, and a leech's drain. */
export class Beams {
  // prettier-ignore
  private readonly pool = Array.from({ length: 96 }, () => ({ x: 0, y: 0, x2: 0, y2: 0, radius: 0, pilot: 0, colour: WHITE }));
  private count = 0;
  /** The game time of those in the pool. */
  private time = -1;

  reset(): void {
    this.time = -1;
  }

  /** `pilot` is the roster slot whose ship it starts from, or −1. */
  add(time: number, { x, y, x2, y2 }: Line, radius: number, pilot: number, colour: Rgb): void {
    if (time !== this.time) this.count = 0;
    this.time = time;
    if (this.count === this.pool.length) return;
    const beam = this.pool[this.count++];
    beam.x = x;
    beam.y = y;
    beam.x2 = x2;
    beam.y2 = y2;
    beam.radius = radius;
    beam.pilot = pilot;
    beam.colour = colour;
  }

  draw(painter: WorldPainter, moment: Moment): void {
    if (moment.run.time !== this.time) return;
    painter.friendly(() => this.drawSide(painter, moment, true));
    this.drawSide(painter, moment, false);
  }

  private drawSide({ airStreaks, time }: WorldPainter, moment: Moment, friendly: boolean): void {
    for (let index = 0; index < this.count; index++) {
      const beam = this.pool[index];
      if (beam.pilot >= 0 !== friendly) continue;
      const { x2, y2, radius, colour } = beam;
      const { x, y } = beam.pilot < 0 ? beam : moment.positionOf(moment.run.pilots.slots[beam.pilot]);
      airStreaks.put(x, y, x2, y2, radius * 1.8 + 4, colour, 0.36, 1, 0);
      airStreaks.put(x, y, x2, y2, radius * 0.4 + 2.5, colour, 0.6, 1, 0.4);
      airStreaks.halo(x2, y2, radius * 2 + 10, colour, 0.45, 0.3);
      for (let bead = 0; bead < 3; bead++) {
        const along = (time * 1.4 + bead / 3) % 0.92;
        const ahead = along + 0.08;
        const dx = x2 - x;
        const dy = y2 - y;
        airStreaks.put(
          x + dx * along,
          y + dy * along,
          x + dx * ahead,
          y + dy * ahead,
          radius + 2,
          colour,
          0.35,
          0,
          0.2,
        );
      }
    }
  }
}
