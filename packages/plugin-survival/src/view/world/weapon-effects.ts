import { lerp } from '@fourship/core/sim';
import type { Listener } from '@fourship/core/view';
import { WHITE } from '@fourship/kit/view/draw';
import {
  blasted,
  ELEMENT_COLOURS,
  ELEMENTS,
  fired,
  hit,
  killed,
  reacted,
  reactions,
  ships,
  Trace,
  traced,
  type EarlyVolleys,
  type Rgb,
} from '../../contract/index.ts';
import { GOLD } from '../art/palette.ts';
import type { Effects } from './effects.ts';

/** The light of the pilots' attacks: muzzles, hits, kills, blasts, lightning and reactions. */
export function weaponEffects(effects: Effects, early: EarlyVolleys): Listener[] {
  const { painter, particles, floor, beams } = effects;
  const colourOf = ({ weapon, pilot }: { weapon: number; pilot: number }): Rgb =>
    painter.looks.weapons.at(weapon)?.colour ?? painter.colourOf(pilot);
  const on: typeof painter.on = (type, show, reach) =>
    painter.on(type, (event, run) => painter.friendly(() => show(event, run)), reach);

  return [
    early.hearEarly(
      on(fired, ({ pilot, weapon }, run) => {
        if (!painter.looks.weapons.at(weapon)?.aimed || !effects.ships.muzzles.open(pilot, painter.time)) return;
        const { aimX, aimY } = run.state(ships)[pilot];
        const { x, y } = effects.ships.drawnShips[pilot].stance;
        particles.glow(x + aimX * 26, y + aimY * 26, 20, painter.colourOf(pilot), 0.8, 0.08);
      }),
    ),
    on(
      hit,
      (event) =>
        particles.sparks(event.x, event.y, 2, event.blocked ? 20 : 36, event.blocked ? WHITE : colourOf(event)),
      20,
    ),
    on(killed, (event) => burst(effects, event), 80),
    on(blasted, (event) => {
      const { x, y, radius } = event;
      const colour = colourOf(event);
      particles.shock(x, y, radius, colour, 0.75, 0.28 + radius * 0.0008);
      particles.glow(x, y, Math.min(radius, 160), colour, 0.45);
      particles.sparks(x, y, Math.min(16, radius / 10), Math.min(radius, 240), colour);
      if (radius >= 50) floor.ripple(x, y, radius * 1.7, colour);
      if (radius >= 400) painter.shake(7);
    }),
    early.hearEarly(
      on(traced, (event, run) => {
        const { x, y, x2, y2, radius, style, pilot } = event;
        const colour = colourOf(event);
        if (style === Trace.beam) beams.add(run.time, event, radius, pilot, colour);
        else if (style === Trace.arc) lightning(effects, event, colour);
        else {
          particles.line(x, y, x2, y2, radius + 4, colour, 0.55, 0.3);
          for (let along = 0.15; along < 1; along += 0.17)
            particles.sparks(lerp(x, x2, along), lerp(y, y2, along), 1, 30, colour);
        }
      }),
    ),
    on(
      reacted,
      ({ x, y, radius, reaction, pilot, partner }, run) => {
        const { elements, push = 0 } = run.content(reactions)[reaction];
        const first = ELEMENT_COLOURS[ELEMENTS.indexOf(elements[0])];
        const second = ELEMENT_COLOURS[ELEMENTS.indexOf(elements[1])];
        const reach = Math.max(30, radius);
        particles.shock(x, y, push < 0 ? -reach : reach, first, 0.6, 0.3);
        particles.debris(x, y, 3, reach, 5, second);
        particles.sparks(x, y, 4, reach, second);
        if (pilot === partner) return;
        // Teamwork is signed in both pilots' colours.
        particles.line(x - 18, y - 18, x + 18, y + 18, 4, painter.colourOf(pilot), 0.9, 0.3);
        particles.line(x - 18, y + 18, x + 18, y - 18, 4, painter.colourOf(partner), 0.9, 0.3);
      },
      100,
    ),
  ];
}

function burst({ painter, particles, floor }: Effects, { x, y, kind, elite }: Readonly<typeof killed.blank>): void {
  const { colour, radius, boss } = painter.looks.enemies[kind];
  const size = Math.min(60, radius * (elite ? 2 : 1));
  particles.glow(x, y, size * 2.8, colour, 0.8);
  particles.sparks(x, y, 7 + size * (boss ? 2 : 0.7), 50 + size * (boss ? 7 : 4), colour);
  particles.debris(x, y, size / (boss ? 2 : 5), size * 3.4, 3 + size * 0.16, colour);
  floor.ripple(x, y, boss ? 900 : 50 + size * 5, colour);
  if (!elite && !boss) return;
  particles.shock(x, y, size * 4, GOLD, 1, 0.6);
  painter.shake(boss ? 12 : 3);
}

function lightning(
  { painter, particles }: Effects,
  { x, y, x2, y2 }: Readonly<typeof traced.blank>,
  colour: Rgb,
): void {
  const length = Math.hypot(x2 - x, y2 - y) || 1;
  const steps = Math.min(7, Math.ceil(length / 28) + 1);
  let fromX = x;
  let fromY = y;
  for (let step = 1; step <= steps; step++) {
    const aside = step === steps ? 0 : ((step % 2 ? 1 : -1) * painter.random.between(2, 14)) / length;
    const toX = lerp(x, x2, step / steps) - (y2 - y) * aside;
    const toY = lerp(y, y2, step / steps) + (x2 - x) * aside;
    particles.line(fromX, fromY, toX, toY, 5, colour, 0.95, 0.22);
    fromX = toX;
    fromY = toY;
  }
}
