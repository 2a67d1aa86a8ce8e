import { lerp, TAU, type Pilot } from '@fourship/core/sim';
import type { Moment } from '@fourship/core/view';
import { droneBays, field, type Ship } from '../../contract/index.ts';
import { MINT, WHITE } from '../art/palette.ts';
import type { Stance } from '../gpu/solids.ts';
import type { Easel } from './easel.ts';

const UP = -TAU / 4;

/** What surrounds a live ship: its pilot's ring, its gun sight, a reload and immunity. */
export function drawLiveSigns(easel: Easel, { run }: Moment, { slot }: Pilot, ship: Ship, stance: Stance): void {
  const { rings, topSprites, cast, time } = easel;
  const { x, y, colour, radius } = stance;
  const { reload, immune } = run.get(field).readout(slot);
  const reach = radius + 11;
  if (easel.crewed) {
    // As many arcs as the pilot's number, so that colour is never the only way to tell.
    const share = TAU / (slot + 1);
    for (let arc = 0; arc <= slot; arc++)
      rings.put(x, y, reach, colour, 0.65, 3, 0, UP + arc * share + 0.3, share - 0.6);
  }
  const { aimX, aimY } = ship;
  topSprites.put(cast.props.sight, x + aimX * (reach + 9), y + aimY * (reach + 9), aimX, aimY, 6, colour, 0.9);
  if (ship.reloadLeft > 0) {
    const sweep = 1.4 * reload;
    rings.put(x, y, reach + 6, WHITE, 0.6, 3, 0, Math.atan2(aimY, aimX) - sweep / 2, sweep);
  }
  if (immune) {
    rings.put(x, y, reach + 2, colour, 0.3 + 0.2 * easel.pulse(1.5), 16, 0.6);
    for (let arc = 0; arc < 6; arc++) rings.put(x, y, reach + 7, WHITE, 0.4, 3, 0, time * 2 + (arc * TAU) / 6, 0.45);
  }
}

/** A beacon round a downed ship, and how far its revive has got. */
export function drawReviveRing({ rings, time, preferences }: Easel, { revive }: Ship, { x, y, colour }: Stance): void {
  const swell = preferences.reducedMotion ? 0.5 : (time * 0.7) % 1;
  rings.put(x, y, 40 + swell * 36, colour, 0.5 * (1 - swell));
  for (let dash = 0; dash < 12; dash++) rings.put(x, y, 40, colour, 0.6, 3, 0, (dash * TAU) / 12, 0.26);
  if (revive > 0) rings.put(x, y, 42, MINT, 1.4, 14, 0.9, UP, TAU * revive);
}

/** A pilot's escorts. They keep station on the ship as it is drawn, which online is ahead of the run. */
export function drawDrones(easel: Easel, { run, fraction }: Moment, pilot: Pilot, stance: Stance): void {
  const { topSprites, streaks, cast } = easel;
  const { out, x, y, prevX, prevY } = run.state(droneBays)[pilot.slot];
  const shiftX = stance.x - lerp(pilot.prevX, pilot.x, fraction);
  const shiftY = stance.y - lerp(pilot.prevY, pilot.y, fraction);
  const { aimX, aimY } = run.get(field).ships[pilot.slot];
  for (let drone = 0; drone < out; drone++) {
    const atX = lerp(prevX[drone], x[drone], fraction) + shiftX;
    const atY = lerp(prevY[drone], y[drone], fraction) + shiftY;
    streaks.put(atX - aimX * 14, atY - aimY * 14, atX - aimX * 4, atY - aimY * 4, 4, stance.colour, 0.6, 0);
    topSprites.put(cast.props.drone, atX, atY, aimX, aimY, 8.5, stance.colour, 0.95, drone);
  }
}
