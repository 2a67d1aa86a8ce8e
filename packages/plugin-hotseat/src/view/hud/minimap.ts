import type { Host } from '@fourship/core/sim';
import { PILOT_COLOURS, type Layer, type Moment } from '@fourship/core/view';
import { effect, t } from '@fourship/kit/sim';
import { hudRegions } from '@fourship/kit/view';
import { ships } from '@fourship/plugin-survival/contract';
import { briefing } from '../../sim/briefing.ts';
import { CELL, cellsAcross } from '../../sim/chart.ts';
import { ambushesKnownTo, cachesKnownTo, charted } from '../../sim/knowledge.ts';
import { chart } from '../../sim/state.ts';
import { sensorRange } from '../../sim/systems/scan-sector.ts';
import { ghostsInSight } from '../ghosts.ts';
import { COLOURS } from '../map/colours.ts';
import { GLYPHS } from '../map/glyphs.ts';
import { MapCanvas } from '../map/map-canvas.ts';
import './hud.css';

const PIXELS = 384;
const REDRAW_TICKS = 3;
const EXPLORED = [30, 48, 100, 255];

/** The sector as far as this seat has explored it. */
export default function createMinimap(host: Host, root: HTMLElement): Layer {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: PIXELS,
    height: PIXELS,
    className: 'hotseat-minimap',
    role: 'img',
  });
  effect(() => void (canvas.ariaLabel = t('What you have explored')));
  canvas.dataset.testid = 'minimap';
  host.get(hudRegions).place(root, 'right').append(canvas);
  const map = new MapCanvas(canvas);
  const cells = new MapCanvas(document.createElement('canvas')).pen;
  let drawnAt = 0;

  function drawChart({ run }: Moment, size: number): void {
    const across = cellsAcross(size);
    const { explored, count } = run.state(chart);
    const image = new ImageData(across, across);
    for (let cell = 0; cell < count; cell++) if (explored[cell]) image.data.set(EXPLORED, cell * 4);
    if (cells.canvas.width !== across) cells.canvas.width = cells.canvas.height = across;
    cells.putImageData(image, 0, 0);
    map.pen.drawImage(cells.canvas, -size / 2, -size / 2, across * CELL, across * CELL);
  }

  function draw(moment: Moment): void {
    const { run } = moment;
    const { sector } = run.get(briefing);
    drawnAt = run.time;
    map.frame({ x: 0, y: 0 }, sector.size);
    drawChart(moment, sector.size);
    map.landmarks(
      { beacons: charted(run, sector.beacons), wrecks: charted(run, sector.wrecks), caches: cachesKnownTo(run) },
      1.1,
    );
    for (const ambush of ambushesKnownTo(run)) map.glyph(GLYPHS.ambush, ambush, 2.8, PILOT_COLOURS[ambush.owner]);
    for (const { ghost, heading, ...at } of ghostsInSight(moment))
      map.glyph(GLYPHS.pilot, at, 2.6, PILOT_COLOURS[ghost.seat], { turn: heading });
    for (const pilot of run.pilots.present) {
      const { headingX, headingY } = run.state(ships)[pilot.slot];
      map.ring(pilot, run.tuned(sensorRange), COLOURS.pilot, 0.3);
      map.glyph(GLYPHS.pilot, pilot, 3, COLOURS.pilot, { turn: Math.atan2(headingY, headingX), fill: 1 });
    }
  }

  return {
    reset: draw,
    draw(moment) {
      if (moment.run.time - drawnAt >= REDRAW_TICKS) draw(moment);
    },
    hide: () => map.frame({ x: 0, y: 0 }, 1),
  };
}
