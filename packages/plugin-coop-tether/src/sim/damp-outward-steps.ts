import { centroid, hypot, tunable, type Pilot, type Point, type TickContext, type Tunable } from '@fourship/core/sim';
import { flyApart } from './fly-apart.ts';

/** Where the tether starts to pull. At its ceiling, a ship is still on the smallest view at the least zoom. */
export const radius: Tunable = tunable('CoopTether.TETHER_RADIUS', {
  label: 'Tether radius',
  description: 'How far from the centre of the group a pilot flies before the tether pulls.',
  group: 'Co-op',
  unit: 'units',
  default: 300,
  min: 160,
  max: 340,
  trial: flyApart,
});

/** How much of an outward step is kept. */
export const damp: Tunable = tunable('CoopTether.TETHER_DAMP', {
  label: 'Tether give',
  description: 'The share of their outward speed that a pilot keeps beyond the radius. Lower is stiffer.',
  group: 'Co-op',
  unit: '×',
  default: 0.35,
  min: 0.15,
  max: 0.8,
  trial: flyApart,
});

/** Past the radius, a pilot keeps only part of this tick's outward step. Warps come later and are untouched. */
export function dampOutwardSteps({ pilots, tuned }: TickContext): void {
  for (const group of pilots.liveByScreen()) {
    if (group.length < 2) continue;
    const centre = centroid(group);
    for (const pilot of group) dampStep(pilot, centre, tuned(radius), tuned(damp));
  }
}

function dampStep(pilot: Pilot, centre: Point, slack: number, kept: number): void {
  const distance = hypot(pilot.x - centre.x, pilot.y - centre.y);
  if (distance <= slack) return;
  const outX = (pilot.x - centre.x) / distance;
  const outY = (pilot.y - centre.y) / distance;
  const outward = (pilot.x - pilot.prevX) * outX + (pilot.y - pilot.prevY) * outY;
  if (outward <= 0) return;
  pilot.x -= outX * outward * (1 - kept);
  pilot.y -= outY * outward * (1 - kept);
}
