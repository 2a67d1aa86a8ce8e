import { listen, type Listener } from '@fourship/core/view';
import { Act, bossPhased, enemyActed, HOSTILE_COLOUR, struck } from '../../contract/index.ts';
import { MINT } from '../art/palette.ts';
import type { Effects } from './effects.ts';

/** The light of what enemies do: shots, blinks, heals, drains, strikes and a boss's phases. */
export function enemyEffects({ painter, particles, floor, beams }: Effects): Listener[] {
  return [
    painter.on(enemyActed, (event, run) => {
      const { x, y, x2, y2, act } = event;
      const { colour, radius } = painter.looks.enemies[event.kind];
      if (act === Act.shoot) particles.glow(x, y, Math.min(50, radius * 2), HOSTILE_COLOUR, 0.6);
      else if (act === Act.windUp) particles.shock(x, y, -radius * 3, colour, 0.8, 0.6);
      else if (act === Act.heal) particles.shock(x, y, event.radius, MINT, 0.4, 0.7);
      else if (act === Act.drain) beams.add(run.time, event, 1.5, -1, HOSTILE_COLOUR);
      else particles.sparks(x, y, 6, radius * 3, colour);
      if (act !== Act.blink || !painter.view.shows(x2, y2, 60)) return;
      particles.line(x, y, x2, y2, 5, colour, 0.6, 0.3);
      particles.shock(x2, y2, radius * 3, colour, 0.8);
    }),
    listen(struck, (log) => {
      for (let index = 0; index < log.count; index++) {
        const { x, y, x2, y2, radius } = log.at(index);
        if (!painter.view.showsLine(x, y, x2, y2, radius)) continue;
        if (x === x2 && y === y2) {
          particles.shock(x, y, radius, HOSTILE_COLOUR, 1.2);
          particles.glow(x, y, radius * 1.3, HOSTILE_COLOUR, 0.9, 0.3);
          floor.ripple(x, y, radius * 2.5, HOSTILE_COLOUR);
        } else particles.line(x, y, x2, y2, radius * 2 + 4, HOSTILE_COLOUR, 1.2, 0.35);
        particles.sparks(x2, y2, 10, radius + 30, HOSTILE_COLOUR);
        painter.shake(2);
      }
    }),
    painter.on(
      bossPhased,
      ({ x, y, kind }) => {
        const { colour, radius } = painter.looks.enemies[kind];
        particles.shock(x, y, radius * 7, colour, 1, 1);
        particles.sparks(x, y, 50, radius * 5, colour);
        floor.ripple(x, y, 1000, colour);
        painter.shake(6);
      },
      900,
    ),
  ];
}
