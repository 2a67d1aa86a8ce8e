import type { Listener } from '@fourship/core/view';
import { WHITE } from '@fourship/kit/view/draw';
import {
  decoyDropped,
  decoyEnded,
  downed,
  droneLost,
  dropTaken,
  gemsTaken,
  HOSTILE_COLOUR,
  hurt,
  levelled,
  picked,
  revived,
  warped,
} from '../../contract/index.ts';
import { GOLD, MINT } from '../art/palette.ts';
import { DROP_LOOKS } from './draw-pickups.ts';
import type { Effects } from './effects.ts';

/** The light of what happens to pilots. `isLocal` says whose hurts shake this screen. */
export function pilotEffects(
  { painter, particles, floor, ships }: Effects,
  isLocal: (slot: number) => boolean,
): Listener[] {
  const celebrate = (x: number, y: number, reach: number, colour: typeof GOLD): void => {
    particles.shock(x, y, reach, colour, 0.9, 0.55);
    particles.sparks(x, y, reach / 6, reach, colour);
    floor.ripple(x, y, reach * 2.4, colour);
  };
  return [
    painter.on(hurt, ({ x, y, pilot, damage }) => {
      ships.flashes.open(pilot, painter.time);
      particles.shock(x, y, 58, HOSTILE_COLOUR, 1.2, 0.3);
      particles.sparks(x, y, 12, 80, painter.colourOf(pilot));
      if (isLocal(pilot)) painter.shake(Math.min(6, 2.5 + damage * 0.12));
    }),
    painter.on(warped, ({ x, y, x2, y2, pilot }) => {
      const colour = painter.colourOf(pilot);
      particles.line(x, y, x2, y2, 20, colour, 0.7, 0.4);
      for (let side = -0.12; side < 0.2; side += 0.24) {
        const dx = (y - y2) * side;
        const dy = (x2 - x) * side;
        particles.line(x + dx, y + dy, x2 + dx * 0.3, y2 + dy * 0.3, 3, WHITE, 0.7, 0.3);
      }
      particles.shock(x, y, -50, colour, 1, 0.3);
      floor.ripple(x2, y2, 240, colour);
    }),
    painter.on(downed, ({ x, y, pilot }) => {
      celebrate(x, y, 220, painter.colourOf(pilot));
      particles.debris(x, y, 12, 120, 7, painter.colourOf(pilot));
      if (isLocal(pilot)) painter.shake(9);
    }),
    painter.on(revived, ({ x, y }) => celebrate(x, y, 150, MINT)),
    painter.on(levelled, ({ x, y, pilot }) => celebrate(x, y, 90, painter.colourOf(pilot))),
    painter.on(picked, ({ x, y, evolved }) => celebrate(x, y, evolved ? 280 : 70, GOLD)),
    painter.on(dropTaken, ({ x, y, drop }) => celebrate(x, y, 80, DROP_LOOKS[drop]?.[1] ?? WHITE)),
    painter.on(gemsTaken, ({ x, y }) => particles.sparks(x, y, 2, 34, MINT)),
    painter.on(decoyDropped, ({ x, y, pilot }) => celebrate(x, y, 70, painter.colourOf(pilot))),
    painter.on(decoyEnded, ({ x, y, pilot }) => particles.shock(x, y, -60, painter.colourOf(pilot), 0.9)),
    painter.on(droneLost, ({ x, y, pilot }) => particles.debris(x, y, 5, 40, 4, painter.colourOf(pilot))),
  ];
}
