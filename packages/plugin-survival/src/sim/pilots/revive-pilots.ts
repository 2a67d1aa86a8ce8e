import { hypot, isLive, ticksIn, type Pilot } from '@fourship/core/sim';
import { Button, revived } from '../../contract/index.ts';
import { logFor, type World } from '../world.ts';
import { outfitOf } from './outfit.ts';
import { PilotTuning } from './tuning.ts';

export function revive(world: World, pilot: Pilot, by: Pilot): void {
  if (!pilot.down) return;
  const ship = world.ships[pilot.slot];
  pilot.down = false;
  ship.revive = 0;
  ship.hp = outfitOf(world, pilot.slot).maxHp * world.tuned(PilotTuning.reviveHealth);
  ship.immuneLeft = ticksIn(world.tuned(PilotTuning.reviveImmunity));
  logFor(world, revived, pilot).by = by.slot;
}

function isReviving({ context, tuned }: World, helper: Pilot, wreck: Pilot): boolean {
  if (!isLive(helper) || !(context.input(helper.slot).buttons & Button.interact)) return false;
  return hypot(helper.x - wreck.x, helper.y - wreck.y) <= tuned(PilotTuning.reviveReach);
}

/** A teammate who holds the button beside a wreck revives it. Letting go or leaving loses the progress. */
export function revivePilots(world: World): void {
  const { present } = world.context.pilots;
  for (const wreck of present) {
    if (!wreck.down) continue;
    const ship = world.ships[wreck.slot];
    const helper = wreck.parked ? undefined : present.find((other) => isReviving(world, other, wreck));
    ship.revive = helper ? ship.revive + 1 / ticksIn(world.tuned(PilotTuning.reviveTime)) : 0;
    // The steps can add up to a rounding error short of 1.
    if (helper && ship.revive > 1 - 1e-9) revive(world, wreck, helper);
  }
}
