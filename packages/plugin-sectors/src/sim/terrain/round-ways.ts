import type { Ways } from '@fourship/kit/sim';
import { MARGIN, type Capsules } from './capsules.ts';
import type { Clearance } from './clearance.ts';
import { Targets } from './targets.ts';

/**
 * Among round solids that never touch there are no dead ends, so the way is round whichever one is just ahead.
 */
export function createRoundWays(current: () => Capsules, clearance: () => Clearance): Ways {
  const [solids, room] = [current(), clearance()];
  const targets = new Targets();
  return {
    leadTo(points) {
      targets.set(points);
      // Both are brought up to date in place.
      current();
      clearance();
    },
    detour(x, y, heading) {
      if (room.at(x | 0, y | 0) >= MARGIN) return false;
      const solid = solids.beside(x | 0, y | 0);
      if (solid < 0 || targets.count === 0) return false;
      const target = targets.nearest(x | 0, y | 0);
      const lineX = targets.x[target] - x;
      const lineY = targets.y[target] - y;
      const dx = solids.left[solid] - x;
      const dy = solids.top[solid] - y;
      const closing = dx * lineX + dy * lineY;
      const squared = lineX * lineX + lineY * lineY;
      const aside = dx * lineY - dy * lineX;
      const radius = solids.radius[solid];
      if (closing <= 0 || closing >= squared || aside * aside >= radius * radius * squared) return false;
      // Along the tangent on the side that the target is on, which is square to the solid once it is at its face.
      const distance = Math.max(1, Math.sqrt(dx * dx + dy * dy));
      const across = Math.min(1, (radius + 20) / distance) * (aside < 0 ? -1 : 1);
      const ahead = Math.sqrt(1 - across * across);
      heading.x = (dx * ahead - dy * across) / distance;
      heading.y = (dy * ahead + dx * across) / distance;
      return true;
    },
  };
}
