import { lerp, TAU, type Input, type Pilot } from '@fourship/core/sim';
import type { Moment } from '@fourship/core/view';
import { WHITE, type Stance } from '@fourship/kit/view/draw';
import { droneBays, field, type Ship } from '../../contract/index.ts';
import { MINT } from '../art/palette.ts';
import type { WorldPainter } from './world-painter.ts';

const UP = -TAU / 4;

/** Where the gun points: as the player has it now, when the run has yet to hear of that. */
function aimOf(ship: Ship, ahead: Readonly<Input> | undefined): Pick<Ship, 'aimX' | 'aimY'> {
  const tilt = ahead ? Math.hypot(ahead.aimX, ahead.aimY) : 0;
  return ahead && tilt > 0 ? { aimX: ahead.aimX / tilt, aimY: ahead.aimY / tilt } : ship;
}

/** What surrounds a live ship: its pilot's ring, its gun sight, a reload and immunity. */
export function drawLiveSigns(
  painter: WorldPainter,
  { run, driver }: Moment,
  { slot }: Pilot,
  ship: Ship,
  stance: Stance,
): void {
  const { airRings, topSprites, looks, time } = painter;
  const { x, y, colour, radius } = stance;
  const { reload, immune } = run.get(field).readout(slot);
  const reach = radius + 11;
  if (painter.crewed) {
    // As many arcs as the pilot's number, so that colour is never the only way to tell.
    const share = TAU / (slot + 1);
    for (let arc = 0; arc <= slot; arc++)
      airRings.put(x, y, reach, colour, 0.65, 3, 0, UP + arc * share + 0.3, share - 0.6);
  }
  const { aimX, aimY } = aimOf(ship, driver.inputsAhead?.(slot)?.at(-1));
  topSprites.put(looks.props.sight, x + aimX * (reach + 9), y + aimY * (reach + 9), aimX, aimY, 6, colour, 0.9);
  if (ship.reloadLeft > 0) {
    const sweep = 1.4 * reload;
    airRings.put(x, y, reach + 6, WHITE, 0.6, 3, 0, Math.atan2(aimY, aimX) - sweep / 2, sweep);
  }
  if (immune) {
    airRings.put(x, y, reach + 2, colour, 0.3 + 0.2 * painter.pulse(1.5), 16, 0.6);
    for (let arc = 0; arc < 6; arc++) airRings.put(x, y, reach + 7, WHITE, 0.4, 3, 0, time * 2 + (arc * TAU) / 6, 0.45);
  }
}

/** A beacon round a downed ship, and how far its revive has got. */
export function drawReviveRing(
  { airRings, time, preferences }: WorldPainter,
  { revive }: Ship,
  { x, y, colour }: Stance,
): void {
  const swell = preferences.reducedMotion ? 0.5 : (time * 0.7) % 1;
  airRings.put(x, y, 40 + swell * 36, colour, 0.5 * (1 - swell));
  for (let dash = 0; dash < 12; dash++) airRings.put(x, y, 40, colour, 0.6, 3, 0, (dash * TAU) / 12, 0.26);
  if (revive > 0) airRings.put(x, y, 42, MINT, 1.4, 14, 0.9, UP, TAU * revive);
}

/** A pilot's escorts. They keep station on the ship as it is drawn, which online is ahead of the run. */
export function drawDrones(painter: WorldPainter, { run, fraction }: Moment, pilot: Pilot, stance: Stance): void {
  const { topSprites, airStreaks, looks } = painter;
  const { out, x, y, prevX, prevY } = run.state(droneBays)[pilot.slot];
  const shiftX = stance.x - lerp(pilot.prevX, pilot.x, fraction);
  const shiftY = stance.y - lerp(pilot.prevY, pilot.y, fraction);
  const { aimX, aimY } = run.get(field).ships[pilot.slot];
  for (let drone = 0; drone < out; drone++) {
    const atX = lerp(prevX[drone], x[drone], fraction) + shiftX;
    const atY = lerp(prevY[drone], y[drone], fraction) + shiftY;
    airStreaks.put(atX - aimX * 14, atY - aimY * 14, atX - aimX * 4, atY - aimY * 4, 4, stance.colour, 0.6, 0);
    topSprites.put(looks.props.drone, atX, atY, aimX, aimY, 8.5, stance.colour, 0.95, drone);
  }
}
