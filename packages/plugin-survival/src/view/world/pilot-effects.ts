import type { Listener } from '@fourship/core/view';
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
import { GOLD, MINT, WHITE } from '../art/palette.ts';
import { DROP_LOOKS } from './draw-pickups.ts';
import { whenSeen, type Effects } from './effects.ts';

/** The light of what happens to pilots. `isLocal` says whose hurts shake this screen. */
export function pilotEffects(
  { easel, particles, floor, ships }: Effects,
  isLocal: (slot: number) => boolean,
): Listener[] {
  const celebrate = (x: number, y: number, reach: number, colour: typeof GOLD): void => {
    particles.shock(x, y, reach, colour, 0.9, 0.55);
    particles.sparks(x, y, reach / 6, reach, colour);
    floor.ripple(x, y, reach * 2.4, colour);
  };
  return [
    whenSeen(easel, hurt, ({ x, y, pilot, damage }) => {
      ships.flashes.open(pilot, easel.time);
      particles.shock(x, y, 58, HOSTILE_COLOUR, 1.2, 0.3);
      particles.sparks(x, y, 12, 80, easel.colourOf(pilot));
      if (isLocal(pilot)) easel.shake(Math.min(6, 2.5 + damage * 0.12));
    }),
    whenSeen(easel, warped, ({ x, y, x2, y2, pilot }) => {
      const colour = easel.colourOf(pilot);
      particles.line(x, y, x2, y2, 20, colour, 0.7, 0.4);
      for (let side = -0.12; side < 0.2; side += 0.24) {
        const dx = (y - y2) * side;
        const dy = (x2 - x) * side;
        particles.line(x + dx, y + dy, x2 + dx * 0.3, y2 + dy * 0.3, 3, WHITE, 0.7, 0.3);
      }
      particles.shock(x, y, -50, colour, 1, 0.3);
      floor.ripple(x2, y2, 240, colour);
    }),
    whenSeen(easel, downed, ({ x, y, pilot }) => {
      celebrate(x, y, 220, easel.colourOf(pilot));
      particles.debris(x, y, 12, 120, 7, easel.colourOf(pilot));
      if (isLocal(pilot)) easel.shake(9);
    }),
    whenSeen(easel, revived, ({ x, y }) => celebrate(x, y, 150, MINT)),
    whenSeen(easel, levelled, ({ x, y, pilot }) => celebrate(x, y, 90, easel.colourOf(pilot))),
    whenSeen(easel, picked, ({ x, y, evolved }) => celebrate(x, y, evolved ? 280 : 70, GOLD)),
    whenSeen(easel, dropTaken, ({ x, y, drop }) => celebrate(x, y, 80, DROP_LOOKS[drop]?.[1] ?? WHITE)),
    whenSeen(easel, gemsTaken, ({ x, y }) => particles.sparks(x, y, 2, 34, MINT)),
    whenSeen(easel, decoyDropped, ({ x, y, pilot }) => celebrate(x, y, 70, easel.colourOf(pilot))),
    whenSeen(easel, decoyEnded, ({ x, y, pilot }) => particles.shock(x, y, -60, easel.colourOf(pilot), 0.9)),
    whenSeen(easel, droneLost, ({ x, y, pilot }) => particles.debris(x, y, 5, 40, 4, easel.colourOf(pilot))),
  ];
}
