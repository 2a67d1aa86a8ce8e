import type { Phase, System } from '@fourship/core/sim';
import { dealOffers, settleOffers } from './cards/deal-offers.ts';
import { helpStragglers } from './cards/help-stragglers.ts';
import { flyHostileShots } from './horde/fly-hostile-shots.ts';
import { reapEnemies } from './horde/reap-enemies.ts';
import { runHazards } from './horde/run-hazards.ts';
import { separateEnemies } from './horde/separate-enemies.ts';
import { steerEnemies } from './horde/steer-enemies.ts';
import { touchPilots } from './horde/touch-pilots.ts';
import { judgeRun } from './judge-run.ts';
import { collectDrops } from './loot/collect-drops.ts';
import { collectGems } from './loot/gems.ts';
import { mergeGems } from './loot/merge-gems.ts';
import { usePerks } from './perks/use-perks.ts';
import { flyDrones } from './pilots/drones.ts';
import { dropDecoys } from './pilots/drop-decoys.ts';
import { recoverPilots } from './pilots/health.ts';
import { keepInArena, movePilots } from './pilots/move-pilots.ts';
import { outfitOf } from './pilots/outfit.ts';
import { revivePilots } from './pilots/revive-pilots.ts';
import { useTraits } from './pilots/use-traits.ts';
import { warpPilots } from './pilots/warp-pilots.ts';
import { fireWeapons } from './shooting/fire-weapons.ts';
import { flyShots } from './shooting/fly-shots.ts';
import { fixPressure, releasePressure } from './waves/pressure.ts';
import { sendFormations } from './waves/send-formations.ts';
import { shellIdlers } from './waves/shell-idlers.ts';
import { topUpCrowd } from './waves/top-up-crowd.ts';
import { thisWorld, type World } from './world.ts';

/** Tunables change only by command, so what follows from them is checked once here and trusted for the tick. */
function readTunables(world: World): void {
  for (const { slot } of world.context.pilots.slots) outfitOf(world, slot);
  fixPressure(world);
}

/** Systems of one phase, which run in the order given. */
function inOrder(phase: Phase, rules: Record<string, (world: World) => void>): System[] {
  return Object.entries(rules).map(([id, rule], at, all) => ({
    id,
    phase,
    after: at > 0 ? [all[at - 1][0]] : [],
    run: (context) => rule(context.get(thisWorld)),
  }));
}

/** One tick of the game. */
export const systems: readonly System[] = [
  ...inOrder('commands', { 'deal-offers': dealOffers }),
  ...inOrder('move', { 'move-pilots': movePilots }),
  ...inOrder('constrain', { 'keep-in-arena': keepInArena }),
  ...inOrder('warp', { 'warp-pilots': warpPilots }),
  ...inOrder('spawn', {
    'read-tunables': readTunables,
    'drop-decoys': dropDecoys,
    'send-formations': sendFormations,
    'top-up-crowd': topUpCrowd,
    'shell-idlers': shellIdlers,
  }),
  ...inOrder('steer', { 'separate-enemies': separateEnemies, 'steer-enemies': steerEnemies }),
  ...inOrder('fire', { 'fire-weapons': fireWeapons, 'fly-drones': flyDrones }),
  ...inOrder('collide', {
    'fly-shots': flyShots,
    'run-hazards': runHazards,
    'fly-hostile-shots': flyHostileShots,
    'touch-pilots': touchPilots,
  }),
  ...inOrder('collect', {
    'use-traits': useTraits,
    'collect-gems': collectGems,
    'collect-drops': collectDrops,
    'use-perks': usePerks,
  }),
  ...inOrder('settle', {
    'reap-enemies': reapEnemies,
    'merge-gems': mergeGems,
    'recover-pilots': recoverPilots,
    'revive-pilots': revivePilots,
    'help-stragglers': helpStragglers,
    'settle-offers': settleOffers,
    'judge-run': judgeRun,
    'release-tunables': releasePressure,
  }),
];
