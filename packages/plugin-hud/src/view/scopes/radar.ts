import { hypot, lerp, sight } from '@fourship/core/sim';
import { cssColour, PILOT_COLOURS, stage, type Moment, type Size } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { element } from '@fourship/kit/view';
import { bosses, drops, field } from '@fourship/plugin-survival/contract';
import { named } from '../dom.ts';
import type { Crew, Part } from '../part.ts';
import { inksOf, type Inks } from './inks.ts';
import { drawMark, type Mark } from './marks.ts';
import './radar.css';
import { aimScope, drawWall, type Scope } from './scope.ts';
import { drawTerrain, surveyTerrain, type Survey } from './terrain.ts';
import { createThinner, type Thinner } from './thin-out.ts';

/** From the camera, in world units. */
const REACH = 1500;
const SECONDS_PER_SWEEP = 1 / 12;
const CELLS_ACROSS = 40;

/** The enemies that are in sight but off the screen: a speck for each, and a diamond for an elite. */
function drawThreats(scope: Scope, { run }: Moment, inks: Inks, shown: Size, thinner: Thinner): void {
  const { pen, centre } = scope;
  const { enemies } = run.get(field);
  const { x, y, elite } = enemies;
  const vision = run.get(sight);
  const picked = thinner.pick(enemies, centre, REACH, (row) => {
    const onScreen = Math.abs(x[row] - centre.x) < shown.width / 2 && Math.abs(y[row] - centre.y) < shown.height / 2;
    return !onScreen && vision.sees(x[row], y[row]);
  });
  const rows = thinner.rows.subarray(0, picked);
  const pixel = scope.pixel * inks.boldness;
  pen.fillStyle = inks.threat;
  for (const row of rows) if (!elite[row]) pen.fillRect(x[row] - pixel, y[row] - pixel, 2 * pixel, 2 * pixel);
  for (const row of rows) if (elite[row]) drawMark(scope, 'diamond', { x: x[row], y: y[row] }, 3.4 * pixel, inks.elite);
}

/** A cross for a drop, a ring for a boss and a dot for a pilot. One that is out of reach is pinned to the rim. */
function drawLandmarks(scope: Scope, { run, driver }: Moment, inks: Inks): void {
  const { centre, pixel } = scope;
  const vision = run.get(sight);

  function pin(mark: Mark, x: number, y: number, pixels: number, colour: string): void {
    const radius = pixels * pixel * inks.boldness;
    const share = Math.min(1, (REACH - radius - pixel) / hypot(x - centre.x, y - centre.y));
    drawMark(scope, mark, { x: lerp(centre.x, x, share), y: lerp(centre.y, y, share) }, radius, colour);
  }

  for (const [{ count, x, y }, mark, pixels, colour] of [
    [run.state(drops), 'cross', 2.6, inks.loot],
    [run.state(bosses), 'ring', 5.5, inks.threat],
  ] as const) {
    for (let row = 0; row < count; row++) if (vision.sees(x[row], y[row])) pin(mark, x[row], y[row], pixels, colour);
  }
  for (const { slot, x, y, down } of run.pilots.present) {
    const known = driver.localPilots.includes(slot) || vision.sees(x, y);
    if (known) pin('dot', x, y, 2.6, cssColour(PILOT_COLOURS[slot], down ? 0.4 : 1));
  }
}

/** What is around the view, measured from the camera. The frame in its middle is the screen. */
export function createRadar({ host }: Crew): Part {
  const canvas = named(element('canvas', 'hud-radar'), 'img', t('Radar'));
  canvas.dataset.testid = 'radar';
  const thinner = createThinner(CELLS_ACROSS);
  let swept = '';
  let waited = Infinity;
  let survey: Survey | undefined;

  return {
    element: canvas,
    draw(moment) {
      waited += moment.seconds;
      const { pose, view, screen } = host.get(stage);
      const { arena } = moment.run.get(field);
      if (waited < SECONDS_PER_SWEEP && moment.seconds > 0) {
        // A frame between two sweeps does this half of the work.
        if (waited > SECONDS_PER_SWEEP / 2) survey ??= surveyTerrain(arena, pose, REACH);
        return;
      }
      const state = [moment.run.tick, pose.x, pose.y, pose.zoom, screen.width, screen.height].join();
      if (state === swept) return;
      swept = state;
      waited = 0;
      // Near the stylesheet's size, without asking the page, which would force a layout.
      const size = Math.min(screen.height, screen.width) * 0.2;
      const scope = aimScope(canvas, size, pose, REACH);
      if (!scope) return;
      const shown = { width: view.width / pose.zoom, height: view.height / pose.zoom };
      const inks = inksOf(host);
      drawTerrain(scope, survey ?? surveyTerrain(arena, pose, REACH), inks);
      survey = undefined;
      drawWall(scope, moment.run.get(field).rules, 1);
      scope.pen.strokeStyle = 'rgb(255 255 255 / 0.3)';
      scope.pen.strokeRect(pose.x - shown.width / 2, pose.y - shown.height / 2, shown.width, shown.height);
      drawThreats(scope, moment, inks, shown, thinner);
      drawLandmarks(scope, moment, inks);
    },
  };
}
