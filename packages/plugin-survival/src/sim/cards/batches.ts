import { ticksIn } from '@fourship/core/sim';
import { changes } from '../changes.ts';
import { pressureOf } from '../waves/pressure.ts';
import type { World } from '../world.ts';
import { CardTuning } from './tuning.ts';

/** Whether cards wait for the crew's next batch. They do only where each one would stop everybody. */
function isBatching(world: World): boolean {
  return world.rules.levelUp === 'hold' && pressureOf(world).crew > 1;
}

/** Gives a pilot a card, at once or with the crew's next batch. */
export function earnCard(world: World, slot: number, level?: number): void {
  const waits = changes.picksAtOnce(world.context) || (level ?? 0) > world.mechanics.levels.lastUnbatched;
  if (waits && isBatching(world)) world.hands[slot].banked++;
  else world.hands[slot].due++;
}

/** Pilots who pick at once wait for each other's cards. Those who pick in turn get rarer batches in a larger crew. */
function waitFor(world: World, ready: number): number {
  const { crew } = pressureOf(world);
  const interval = world.tuned(CardTuning.batchInterval);
  if (!isBatching(world)) return 0;
  if (!changes.picksAtOnce(world.context)) return ticksIn(interval * crew);
  return ready === crew ? 0 : ticksIn(interval);
}

/** Lets out everybody's banked cards together. Each pilot makes one pick, which stands for all of theirs. */
export function releaseBatch(world: World): void {
  const { context, progress, hands } = world;
  let ready = 0;
  for (const { slot, parked } of context.pilots.present) if (!parked && hands[slot].banked > 0) ready++;
  if (ready === 0 && changes.picksAtOnce(context)) progress.lastBatchTime = context.time;
  if (ready === 0 || context.time - progress.lastBatchTime < waitFor(world, ready)) return;
  progress.lastBatchTime = context.time;
  for (const { slot, parked } of context.pilots.present) {
    const hand = hands[slot];
    if (hand.banked === 0 || parked) continue;
    hand.due += hand.banked;
    hand.banked = 0;
    hand.batched = isBatching(world);
  }
}
