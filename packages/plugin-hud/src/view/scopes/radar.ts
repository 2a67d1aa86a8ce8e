import { hypot, sight } from '@fourship/core/sim';
import { cssColour, PILOT_COLOURS, stage, type Moment, type Size } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { bosses, drops, field } from '@fourship/plugin-survival/contract';
import { element, named } from '../dom.ts';
import type { Crew, Part } from '../part.ts';
import './radar.css';
import { aimScope, drawDot, drawWall, type Scope } from './scope.ts';
import { createThinner, type Thinner } from './thin-out.ts';

/** From the camera, in world units. */
const REACH = 1500;
const SECONDS_PER_SWEEP = 1 / 12;
const CELLS_ACROSS = 40;

/** The grain of the terrain, in world units. */
const TILE = 48;

const TERRAIN = 'rgb(150 175 230 / 0.35)';
const THREAT = '#ff6f91';
const ELITE = '#ffd76a';
const BOSS = '#ff7a45';
const DROP = '#b8fff0';

/** Solids and harmful ground, on a grid that is fixed to the world so that they do not shimmer. */
function drawTerrain({ pen, centre }: Scope, { run }: Moment): void {
  const { arena } = run.get(field);
  if (arena.open && !arena.isHarmful) return;
  const first = (middle: number, side: number): number => Math.ceil(Math.max(middle - REACH, -side / 2) / TILE) * TILE;
  const last = (middle: number, side: number): number => Math.min(middle + REACH, side / 2);
  pen.fillStyle = TERRAIN;
  pen.beginPath();
  for (let y = first(centre.y, arena.height); y < last(centre.y, arena.height); y += TILE) {
    let from: number | undefined;
    const end = last(centre.x, arena.width);
    for (let x = first(centre.x, arena.width); x < end + TILE; x += TILE) {
      if (x < end && (arena.isSolid(x, y, TILE / 4) || arena.isHarmful?.(x, y, 0))) from ??= x;
      else if (from !== undefined) {
        pen.rect(from - TILE / 2, y - TILE / 2, x - from, TILE);
        from = undefined;
      }
    }
  }
  pen.fill();
}

/** The enemies that are in sight but off the screen. */
function drawThreats(scope: Scope, { run }: Moment, shown: Size, thinner: Thinner): void {
  const { pen, centre, pixel } = scope;
  const { enemies } = run.get(field);
  const { x, y, elite } = enemies;
  const vision = run.get(sight);
  const picked = thinner.pick(enemies, centre, REACH, (row) => {
    const onScreen = Math.abs(x[row] - centre.x) < shown.width / 2 && Math.abs(y[row] - centre.y) < shown.height / 2;
    return !onScreen && vision.sees(x[row], y[row]);
  });
  for (let index = 0; index < picked; index++) {
    const row = thinner.rows[index];
    if (index === 0 || elite[row] !== elite[thinner.rows[index - 1]]) pen.fillStyle = elite[row] ? ELITE : THREAT;
    const size = (elite[row] ? 4 : 2) * pixel;
    pen.fillRect(x[row] - size / 2, y[row] - size / 2, size, size);
  }
}

/** Bosses, drops and pilots. One that is out of reach is pinned to the rim. */
function drawLandmarks(scope: Scope, { run, driver }: Moment): void {
  const { centre, pixel } = scope;
  const vision = run.get(sight);
  function pin(x: number, y: number, pixels: number, colour: string): void {
    const share = Math.min(1, (REACH - (pixels + 1) * pixel) / hypot(x - centre.x, y - centre.y));
    drawDot(scope, centre.x + (x - centre.x) * share, centre.y + (y - centre.y) * share, pixels * pixel, colour);
  }
  for (const [{ count, x, y }, pixels, colour] of [
    [run.state(drops), 1.6, DROP],
    [run.state(bosses), 4.5, BOSS],
  ] as const) {
    for (let row = 0; row < count; row++) if (vision.sees(x[row], y[row])) pin(x[row], y[row], pixels, colour);
  }
  for (const { slot, x, y, down } of run.pilots.present) {
    const known = driver.localPilots.includes(slot) || vision.sees(x, y);
    if (known) pin(x, y, 2.4, cssColour(PILOT_COLOURS[slot], down ? 0.4 : 1));
  }
}

/** What is around the view, measured from the camera. The frame in its middle is the screen. */
export function createRadar({ host }: Crew): Part {
  const canvas = named(element('canvas', 'hud-radar'), 'img', t('Radar'));
  canvas.dataset.testid = 'radar';
  const thinner = createThinner(CELLS_ACROSS);
  let swept = '';
  let waited = Infinity;

  return {
    element: canvas,
    draw(moment) {
      waited += moment.seconds;
      if (waited < SECONDS_PER_SWEEP && moment.seconds > 0) return;
      const { pose, view, screen } = host.get(stage);
      const state = [moment.run.tick, pose.x, pose.y, pose.zoom, screen.width, screen.height].join();
      if (state === swept) return;
      swept = state;
      waited = 0;
      // Near the stylesheet's size, without asking the page, which would force a layout.
      const size = Math.min(screen.height, screen.width) * 0.2;
      const scope = aimScope(canvas, size, pose, REACH);
      if (!scope) return;
      const shown = { width: view.width / pose.zoom, height: view.height / pose.zoom };
      drawTerrain(scope, moment);
      drawWall(scope, moment.run.get(field).rules, 1);
      scope.pen.strokeStyle = 'rgb(255 255 255 / 0.3)';
      scope.pen.strokeRect(pose.x - shown.width / 2, pose.y - shown.height / 2, shown.width, shown.height);
      drawThreats(scope, moment, shown, thinner);
      drawLandmarks(scope, moment);
    },
  };
}
