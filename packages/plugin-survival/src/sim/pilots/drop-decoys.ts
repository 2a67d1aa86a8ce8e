import { isLive, ticksIn, type Pilot } from '@fourship/core/sim';
import { Button, decoyDropped, decoyEnded } from '../../contract/index.ts';
import { logFor, nextId, type World } from '../world.ts';
import { PilotTuning } from './tuning.ts';
import { rechargeTicks } from './warp-pilots.ts';

function drop(world: World, pilot: Pilot): void {
  const { decoys } = world;
  const decoy = decoys.add();
  if (decoy < 0) return;
  decoys.id[decoy] = nextId(world);
  decoys.x[decoy] = pilot.x;
  decoys.y[decoy] = pilot.y;
  decoys.owner[decoy] = pilot.slot;
  decoys.left[decoy] = decoys.life[decoy] = ticksIn(world.tuned(PilotTuning.decoyDuration));
  world.ships[pilot.slot].decoyWait = rechargeTicks(world, pilot.slot, PilotTuning.decoyCooldown);
  logFor(world, decoyDropped, pilot);
}

/** A decoy stays where it was dropped, and draws the enemies near it until it runs out. */
export function dropDecoys(world: World): void {
  const { decoys, context } = world;
  for (let decoy = decoys.count - 1; decoy >= 0; decoy--) {
    if (--decoys.left[decoy] > 0) continue;
    const event = logFor(world, decoyEnded, context.pilots.slots[decoys.owner[decoy]]);
    event.x = decoys.x[decoy];
    event.y = decoys.y[decoy];
    decoys.remove(decoy);
  }
  for (const pilot of context.pilots.present) {
    if (!isLive(pilot)) continue;
    const ship = world.ships[pilot.slot];
    if (ship.decoyWait > 0) ship.decoyWait--;
    if (ship.decoyWait === 0 && context.input(pilot.slot).buttons & Button.decoy) drop(world, pilot);
  }
}
