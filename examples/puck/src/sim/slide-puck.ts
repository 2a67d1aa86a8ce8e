import { clamp, DT, hypot, lerp, type Pilot, type Point, type TickContext } from '@fourship/core/sim';
import { mallets, puck, struck, type Puck } from './state.ts';
import { across, along, CORNER, CORNERS, HALF, isOpen, keepWithin, SIDES, spot } from './table.ts';
import { MALLET_RADIUS, PUCK_RADIUS } from './table.ts';
import { rules } from './tunables.ts';

/** In each, the fastest puck and the fastest mallet close by less than the puck's radius, so nothing tunnels. */
const STEPS = 6;
/** The air keeps a puck this fast, so it never lies still. */
export const GLIDE = 170;
/** Only a smash is faster. */
const FASTEST_HIT = 1000;
/** A smash holds the puck for a blink before it flies. */
const FREEZE_TICKS = 4;

function setSpeed(disc: Puck, speed: number): void {
  const scale = speed / (hypot(disc.vx, disc.vy) || 1);
  disc.vx *= scale;
  disc.vy *= scale;
}

/** Bounces the puck off a surface that lies towards `way`, and which moves that way at `yielding`. */
function bounce({ state, events }: TickContext, way: Point, yielding = 0, slot = -1): boolean {
  const disc = state(puck);
  const closing = disc.vx * way.x + disc.vy * way.y - yielding;
  if (closing <= 0) return false;
  disc.vx -= way.x * closing * 1.88;
  disc.vy -= way.y * closing * 1.88;
  const force = slot >= 0 && state(mallets)[slot].lunge > 0 ? 2 : Math.min(1, closing / FASTEST_HIT);
  const [x, y] = [disc.x + way.x * PUCK_RADIUS, disc.y + way.y * PUCK_RADIUS];
  if (force > 0.05) Object.assign(events(struck).add(), { x, y, slot, force });
  return true;
}

/** Moves the puck out of a circle, and gives the way to its centre if they had met. */
function pushOut(disc: Puck, centre: Point, radius: number): Point | undefined {
  const distance = hypot(centre.x - disc.x, centre.y - disc.y);
  if (distance >= radius + PUCK_RADIUS || distance === 0) return undefined;
  const way = { x: (centre.x - disc.x) / distance, y: (centre.y - disc.y) / distance };
  keepWithin(disc, way, along(way, centre) - radius - PUCK_RADIUS);
  return way;
}

function meetMallet(context: TickContext, { slot, x, y, prevX, prevY }: Pilot, progress: number): void {
  const [disc, mallet] = [context.state(puck), context.state(mallets)[slot]];
  const way = pushOut(disc, { x: lerp(prevX, x, progress), y: lerp(prevY, y, progress) }, MALLET_RADIUS);
  if (!way || !bounce(context, way, along(way, { x: x - prevX, y: y - prevY }) / DT, slot)) return;
  if (disc.striker !== slot) Object.assign(disc, { striker: slot, assist: disc.striker });
  if (mallet.lunge === 0) return setSpeed(disc, Math.min(hypot(disc.vx, disc.vy), FASTEST_HIT));
  // A smash flies straight on from the mallet, so it can be aimed. The mallet stops dead, and recharges sooner.
  const speed = -context.tuned(rules.smash);
  Object.assign(disc, { vx: way.x * speed, vy: way.y * speed, frozen: FREEZE_TICKS });
  Object.assign(mallet, { vx: 0, vy: 0, lunge: 0, recharge: Math.floor(mallet.recharge / 3) });
}

function meetWalls(context: TickContext): void {
  const [disc, mouth] = [context.state(puck), context.tuned(rules.goal) / 2];
  for (const way of CORNERS) if (keepWithin(disc, way, CORNER - PUCK_RADIUS)) bounce(context, way);
  SIDES.forEach((side, slot) => {
    const aside = across(side, disc);
    if (isOpen(context, slot) && Math.abs(aside) < mouth) {
      const post = pushOut(disc, spot(side, HALF, aside < 0 ? -mouth : mouth), 0);
      if (post) bounce(context, post);
    } else if (keepWithin(disc, side, HALF - PUCK_RADIUS)) bounce(context, side);
  });
}

/** Whether the puck's centre is over a goal line. */
export const isInGoal = ({ x, y }: Point): boolean => Math.max(Math.abs(x), Math.abs(y)) > HALF;

/** Slides the puck, off mallets and then walls: when it is pinched between them, the wall wins. */
export function slidePuck(context: TickContext): void {
  const disc = context.state(puck);
  Object.assign(disc, { prevX: disc.x, prevY: disc.y });
  if (disc.serving > 0) return void disc.serving--;
  if (disc.frozen > 0) return void disc.frozen--;
  const slowed = hypot(disc.vx, disc.vy) * (1 - context.tuned(rules.drag) * DT);
  setSpeed(disc, clamp(slowed, GLIDE, context.tuned(rules.smash)));
  for (let step = 1; step <= STEPS && disc.frozen === 0 && !isInGoal(disc); step++) {
    disc.x += (disc.vx * DT) / STEPS;
    disc.y += (disc.vy * DT) / STEPS;
    for (const pilot of context.pilots.live()) meetMallet(context, pilot, step / STEPS);
    meetWalls(context);
  }
}
