import { sight, type Point, type Run } from '@fourship/core/sim';
import { PILOT_COLOURS } from '@fourship/core/view';
import type { Lines } from '@fourship/kit/view/draw';
import { briefing } from '../../sim/briefing.ts';
import { ambushesKnownTo, cachesKnownTo, charted } from '../../sim/knowledge.ts';
import { beaconReach } from '../../sim/systems/bank-cargo.ts';
import { ambushRadius } from '../../sim/systems/spring-ambushes.ts';
import { COLOURS } from '../map/colours.ts';
import { GLYPHS } from '../map/glyphs.ts';

/** How bright a thing is when it is only remembered. */
const REMEMBERED = 0.3;

/** A cube's corners are the numbers 0 to 7, and an edge joins two that differ in one bit. */
const CUBE_EDGES = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((corner) =>
  [1, 2, 4].filter((bit) => !(corner & bit)).map((bit) => [corner, corner | bit]),
);

/** A tumbling wire crate. */
function drawCrate(lines: Lines, { x, y }: Point, size: number, spin: number, brightness: number): void {
  const corners = Array.from({ length: 8 }, (_, corner) => {
    const [u, v, w] = [corner & 1 ? size : -size, corner & 2 ? size : -size, corner & 4 ? size : -size];
    const deep = u * Math.sin(spin) + w * Math.cos(spin);
    return {
      x: x + u * Math.cos(spin) - w * Math.sin(spin),
      y: y + v * 0.82 + deep * 0.57,
      near: deep * 0.82 - v * 0.57,
    };
  });
  for (const [from, to] of CUBE_EDGES) {
    const depth = 0.72 + (0.16 * (corners[from].near + corners[to].near)) / size;
    lines
      .pen(COLOURS.cargo, brightness * depth, 4.5)
      .line(corners[from].x, corners[from].y, corners[to].x, corners[to].y);
  }
}

/** Draws what is on the pilot's map: bright where it is in sight, and faint where it is only remembered. */
export function drawLandmarks(lines: Lines, run: Run, onScreen: (point: Point) => boolean, clock: number): void {
  const { sector, seat } = run.get(briefing);
  const light = ({ x, y }: Point): number => (run.get(sight).sees(x, y) ? 1 : REMEMBERED);

  for (const wreck of charted(run, sector.wrecks).filter(onScreen)) {
    const turn = wreck.x + clock * 0.04;
    lines.pen(COLOURS.wreck, 0.62 * light(wreck), 6).outline(GLYPHS.wreck, wreck, 78, turn);
    lines
      .pen(COLOURS.wreck, 0.26 * light(wreck), 4)
      .outline(GLYPHS.wreck, wreck, 52, turn)
      .ring(wreck, 150, 18, 0.12, -turn);
  }
  for (const beacon of charted(run, sector.beacons).filter(onScreen)) {
    const [reach, pulse] = [run.tuned(beaconReach), (clock * 0.5) % 1];
    lines
      .pen(COLOURS.beacon, 0.8 * light(beacon), 6)
      .outline([GLYPHS.beacon[0]], beacon, 30, clock * 0.3)
      .outline([GLYPHS.beacon[1]], beacon, 30, -clock);
    lines.pen(COLOURS.beacon, 0.5 * light(beacon)).ring(beacon, reach, 6, 0.7, -clock * 0.2);
    lines
      .pen(COLOURS.beacon, 0.4 * Math.sin(pulse * Math.PI) * light(beacon), 4)
      .ring(beacon, reach - (reach - 34) * pulse);
  }
  for (const cache of cachesKnownTo(run).filter(onScreen)) {
    drawCrate(lines, cache, cache.rich ? 14 : 9.5, clock * 0.9 + cache.site, light(cache));
    if (cache.rich) drawCrate(lines, cache, 6, -clock * 1.4, light(cache));
    lines.pen(COLOURS.cargo, 0.28 * light(cache), 4).ring(cache, cache.rich ? 36 : 28, 4, 0.3, clock * 0.5);
  }
  for (const ambush of ambushesKnownTo(run).filter(onScreen)) {
    const strength = (ambush.owner === seat ? 0.5 : 0.95) * Math.max(0.6, light(ambush));
    lines.pen(PILOT_COLOURS[ambush.owner], strength).outline(GLYPHS.ambush, ambush, 20, ambush.armed ? clock * 0.8 : 0);
    lines
      .pen(PILOT_COLOURS[ambush.owner], strength * 0.6, 4)
      .ring(ambush, run.tuned(ambushRadius), 20, ambush.armed ? 0.5 : 0.15);
  }
}
