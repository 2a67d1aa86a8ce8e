import type { TickContext } from '@fourship/core/sim';
import { Spot } from '@fourship/kit/sim';
import { drops, gems } from '@fourship/plugin-survival/contract';

const spot = new Spot();

/** Has `move` say where each gem and drop that lies on the field goes in this tick. */
export function moveLoot({ state }: TickContext, move: (spot: Spot) => void): void {
  const lying = state(gems);
  for (let gem = 0; gem < lying.count; gem++) {
    if (lying.pulled[gem]) continue;
    spot.x = lying.prevX[gem] = lying.x[gem];
    spot.y = lying.prevY[gem] = lying.y[gem];
    move(spot);
    lying.x[gem] = spot.x;
    lying.y[gem] = spot.y;
  }
  const crates = state(drops);
  for (let drop = 0; drop < crates.count; drop++) {
    spot.x = crates.x[drop];
    spot.y = crates.y[drop];
    move(spot);
    crates.x[drop] = spot.x;
    crates.y[drop] = spot.y;
  }
}
