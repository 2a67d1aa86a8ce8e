import { lerp, sight, TAU, type Host } from '@fourship/core/sim';
import { cssColour, PILOT_COLOURS, type Colour, type Moment } from '@fourship/core/view';
import { pilotName, t } from '@fourship/kit/sim';
import { colourFilter, element } from '@fourship/kit/view';
import {
  art,
  bosses,
  enemyKinds,
  field,
  gems,
  Hazard,
  hazards,
  HOSTILE_COLOUR,
  HOSTILE_SHOT_RADIUS,
  hostileShots,
  hulls,
  SHIP_RADIUS,
} from '@fourship/plugin-survival/contract';
import { named } from '../dom.ts';
import { addCircle, aimScope, drawDot, drawWall, type Scope } from './scope.ts';
import { drawSilhouette, silhouettesFrom } from './silhouettes.ts';
import { createThinner, type Placed } from './thin-out.ts';

/** How far an inset sees from its ship, in world units: about a second of flight. */
const REACH = 250;
const CELLS_ACROSS = 22;
const GRID_STEP = 80;
const GEM: Colour = [0.35, 0.9, 0.78];

/** A thicker crowd is drawn as squares, which cost a fraction of what outlines do. */
const MOST_OUTLINES = 60;

/** Draws one pilot's surroundings from the run's state. */
export interface CloseUp {
  readonly canvas: HTMLCanvasElement;
  draw(moment: Moment, size: number): void;
}

/** The floor's lines are what shows that the ship, which stays in the middle, is moving. */
function drawFloor({ pen, centre, reach, pixel }: Scope): void {
  const left = Math.ceil((centre.x - reach) / GRID_STEP) * GRID_STEP;
  const top = Math.ceil((centre.y - reach) / GRID_STEP) * GRID_STEP;
  pen.fillStyle = 'rgb(90 130 255 / 0.22)';
  for (let offset = 0; offset < 2 * reach; offset += GRID_STEP) {
    pen.fillRect(left + offset, centre.y - reach, pixel, 2 * reach);
    pen.fillRect(centre.x - reach, top + offset, 2 * reach, pixel);
  }
}

function drawHazards({ pen }: Scope, { run }: Moment): void {
  const { count, x, y, x2, y2, radius, effect, age, warning } = run.state(hazards);
  const vision = run.get(sight);
  pen.lineCap = 'round';
  for (let row = 0; row < count; row++) {
    if (!vision.sees(x[row], y[row]) && !vision.sees(x2[row], y2[row])) continue;
    const urgency = Math.min(1, age[row] / (warning[row] || 1));
    const web = effect[row] === Hazard.web && urgency === 1;
    pen.strokeStyle = web ? 'rgb(200 210 255 / 0.12)' : cssColour(HOSTILE_COLOUR, 0.15 + 0.3 * urgency);
    pen.lineWidth = 2 * radius[row];
    pen.beginPath();
    pen.moveTo(x[row], y[row]);
    // Some browsers draw no cap on a line of no length.
    pen.lineTo(x2[row] + 0.1, y2[row]);
    pen.stroke();
  }
}

/** A `CloseUp` of the pilot in this slot. */
export function createCloseUp(host: Host, slot: number): CloseUp {
  const canvas = named(element('canvas', ''), 'img', t('Around {pilot}', { pilot: pilotName(slot) }));
  const silhouetteOf = silhouettesFrom(host.get(art));
  const thinner = createThinner(CELLS_ACROSS);

  function pickSeen({ centre }: Scope, { run }: Moment, table: Placed): Int32Array {
    const vision = run.get(sight);
    const picked = thinner.pick(table, centre, REACH + SHIP_RADIUS, (row) => vision.sees(table.x[row], table.y[row]));
    return thinner.rows.subarray(0, picked);
  }

  function drawDots(scope: Scope, moment: Moment, table: Placed, radius: number, colour: string): void {
    scope.pen.beginPath();
    for (const row of pickSeen(scope, moment, table)) addCircle(scope, table.x[row], table.y[row], radius);
    scope.pen.fillStyle = colour;
    scope.pen.fill();
  }

  function drawEnemies(scope: Scope, moment: Moment): void {
    const { run, fraction } = moment;
    const { pen } = scope;
    const arena = run.get(field);
    const kinds = run.content(enemyKinds);
    const { x, y, prevX, prevY, kind, heading } = arena.enemies;
    const rows = pickSeen(scope, moment, arena.enemies);
    let inked = -1;
    for (const row of rows) {
      const { path, colour } = silhouetteOf(kinds[kind[row]]);
      if (inked !== kind[row]) pen.fillStyle = pen.strokeStyle = colour;
      inked = kind[row];
      const atX = lerp(prevX[row], x[row], fraction);
      const atY = lerp(prevY[row], y[row], fraction);
      const radius = arena.radiusOf(row);
      if (rows.length > MOST_OUTLINES) pen.fillRect(atX - radius / 2, atY - radius / 2, radius, radius);
      else drawSilhouette(scope, path, atX, atY, (heading[row] / 256) * TAU, radius, false);
    }
    // A boss is too large to lose to thinning, or to leave out until its middle is in reach.
    const giants = run.state(bosses);
    for (let row = 0; row < giants.count; row++) {
      if (!run.get(sight).sees(giants.x[row], giants.y[row])) continue;
      drawDot(scope, giants.x[row], giants.y[row], kinds[giants.kind[row]].radius, cssColour(HOSTILE_COLOUR, 0.45));
    }
  }

  function drawShip(scope: Scope, { run }: Moment): void {
    const { pen, centre, pixel } = scope;
    const { hull, headingX, headingY, aimX, aimY, hurtLeft } = run.get(field).ships[slot];
    const colour = cssColour(PILOT_COLOURS[slot]);
    for (const reach of [45, 65, 85]) drawDot(scope, centre.x + aimX * reach, centre.y + aimY * reach, pixel, colour);
    pen.fillStyle = hurtLeft > 0 ? cssColour(HOSTILE_COLOUR) : colour;
    pen.strokeStyle = 'white';
    const { path } = silhouetteOf(run.content(hulls)[hull]);
    drawSilhouette(scope, path, centre.x, centre.y, Math.atan2(headingY, headingX), SHIP_RADIUS * 1.4, true);
  }

  return {
    canvas,
    draw(moment, size) {
      const { run } = moment;
      const scope = aimScope(canvas, size, moment.positionOf(run.pilots.slots[slot]), REACH);
      if (!scope) return;
      drawFloor(scope);
      drawWall(scope, run.get(field).rules, 2);
      drawHazards(scope, moment);
      drawDots(scope, moment, run.state(gems), 1.2 * scope.pixel, cssColour(host.get(colourFilter)()(GEM), 0.7));
      drawEnemies(scope, moment);
      const shotRadius = Math.max(HOSTILE_SHOT_RADIUS, 2 * scope.pixel);
      drawDots(scope, moment, run.state(hostileShots), shotRadius, cssColour(HOSTILE_COLOUR));
      drawShip(scope, moment);
    },
  };
}
