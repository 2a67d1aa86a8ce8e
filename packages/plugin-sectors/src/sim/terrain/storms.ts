import { createRandom, DT, sin, TAU, type Sight, type TickContext } from '@fourship/core/sim';
import type { Arena } from '@fourship/kit/sim';

/** A storm, where it is now. */
export interface Storm {
  x: number;
  y: number;
  readonly radius: number;
}

/** Storms that wander, each about its own part of the arena. The list is reused. */
export function createStorms(
  context: TickContext,
  { width, height }: Arena,
  count: number,
  radius: number,
  speed: number,
): () => readonly Readonly<Storm>[] {
  const random = createRandom(context.setup.seed, 'sectors.storms');
  const columns = Math.ceil(Math.sqrt(count));
  const rows = Math.ceil(count / columns);
  const [reachX, reachY] = [width / columns / 2, height / rows / 2];
  const storms = Array.from({ length: count }, (_, at) => ({
    x: 0,
    y: 0,
    radius: radius * random.between(0.8, 1.15),
    homeX: (2 * (at % columns) + 1) * reachX - width / 2,
    homeY: (2 * Math.floor(at / columns) + 1) * reachY - height / 2,
    phaseX: random.next() * TAU,
    phaseY: random.next() * TAU,
    pace: speed * random.between(0.6, 1),
  }));
  const laid = { time: -1 };
  return () => {
    if (laid.time === context.time) return storms;
    laid.time = context.time;
    for (const storm of storms) {
      const travelled = storm.pace * context.time * DT;
      storm.x = storm.homeX + reachX * sin(storm.phaseX + travelled / reachX);
      storm.y = storm.homeY + reachY * sin(storm.phaseY + (0.6 * travelled) / reachY);
    }
    return storms;
  };
}

/** What is in a storm is hidden, unless a pilot is within `lamp` of it. */
export function sightAmong(storms: () => readonly Readonly<Storm>[], { pilots }: TickContext, lamp: number): Sight {
  function isLit(x: number, y: number): boolean {
    for (const pilot of pilots.present) {
      if ((pilot.x - x) * (pilot.x - x) + (pilot.y - y) * (pilot.y - y) < lamp * lamp) return true;
    }
    return false;
  }

  return {
    total: false,
    sees(x, y) {
      for (const storm of storms()) {
        const dx = storm.x - x;
        const dy = storm.y - y;
        if (dx * dx + dy * dy < storm.radius * storm.radius) return isLit(x, y);
      }
      return true;
    },
  };
}
