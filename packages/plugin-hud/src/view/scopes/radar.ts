import { hypot, lerp, sight } from '@fourship/core/sim';
import { cssColour, PILOT_COLOURS, stage, type Moment, type Stage } from '@fourship/core/view';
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

/** Where some enemies are, as x and y in turn. */
type Threats = Readonly<Record<'common' | 'elite', readonly number[]>>;

/** The enemies that are in sight but off the screen. */
function findThreats({ run }: Moment, { pose, view }: Stage, thinner: Thinner): Threats {
  const { enemies } = run.get(field);
  const { x, y, elite } = enemies;
  const vision = run.get(sight);
  const [halfWidth, halfHeight] = [view.width / pose.zoom / 2, view.height / pose.zoom / 2];
  const picked = thinner.pick(enemies, pose, REACH, (row) => {
    const onScreen = Math.abs(x[row] - pose.x) < halfWidth && Math.abs(y[row] - pose.y) < halfHeight;
    return !onScreen && vision.sees(x[row], y[row]);
  });
  const threats = { common: [] as number[], elite: [] as number[] };
  for (const row of thinner.rows.subarray(0, picked))
    (elite[row] ? threats.elite : threats.common).push(x[row], y[row]);
  return threats;
}

/** A speck for each, and a diamond for an elite. */
function drawThreats(scope: Scope, { common, elite }: Threats, inks: Inks): void {
  const { pen } = scope;
  const pixel = scope.pixel * inks.boldness;
  pen.fillStyle = inks.threat;
  for (let at = 0; at < common.length; at += 2)
    pen.fillRect(common[at] - pixel, common[at + 1] - pixel, 2 * pixel, 2 * pixel);
  for (let at = 0; at < elite.length; at += 2)
    drawMark(scope, 'diamond', { x: elite[at], y: elite[at + 1] }, 3.4 * pixel, inks.elite);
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
  let threats: Threats | undefined;

  return {
    element: canvas,
    draw(moment) {
      waited += moment.seconds;
      const picture = host.get(stage);
      const { pose, view, screen } = picture;
      const { arena } = moment.run.get(field);
      if (waited < SECONDS_PER_SWEEP && moment.seconds > 0) {
        // The frames just before a sweep each do a part of its work.
        if (survey) threats ??= findThreats(moment, picture, thinner);
        else if (waited > SECONDS_PER_SWEEP / 2) survey = surveyTerrain(arena, pose, REACH);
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
      drawWall(scope, moment.run.get(field).rules, 1);
      scope.pen.strokeStyle = 'rgb(255 255 255 / 0.3)';
      scope.pen.strokeRect(pose.x - shown.width / 2, pose.y - shown.height / 2, shown.width, shown.height);
      drawThreats(scope, threats ?? findThreats(moment, picture, thinner), inks);
      drawLandmarks(scope, moment, inks);
      survey = threats = undefined;
    },
  };
}
