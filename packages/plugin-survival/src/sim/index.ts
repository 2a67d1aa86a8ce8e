import { autopilot, definePlugin, invariants, playability, providePerRun } from '@fourship/core/sim';
import { arena, autopilotGoals, figures, pickKinds, pilotDetails, stages } from '@fourship/kit/sim';
import * as events from '../contract/events.ts';
import * as contract from '../contract/index.ts';
import { createAutopilot } from './autopilot/create-autopilot.ts';
import { GOALS } from './autopilot/goals.ts';
import { cardCommands } from './cards/card-commands.ts';
import { isChoosing } from './cards/deal-offers.ts';
import { CardTuning } from './cards/tuning.ts';
import { releasedSummary } from './compat.ts';
import { builtInContent } from './content/index.ts';
import { boundsOfParams, boundsOfStats } from './content/key-bounds.ts';
import { createArena, createWorld } from './create-world.ts';
import { EnemyTuning } from './horde/tuning.ts';
import { survivalInvariants } from './invariants.ts';
import { LootTuning } from './loot/tuning.ts';
import { PICK_KINDS, stageOf } from './picks.ts';
import { crew, switchGun, switchHull } from './pilots/crew.ts';
import { leavers } from './pilots/leavers.ts';
import { PilotTuning } from './pilots/tuning.ts';
import { PREVIEW_FIGURES } from './preview-figures.ts';
import { detailPilot, FIGURES } from './results.ts';
import { inRooms } from './rooms.ts';
import { SCENARIO_RULES, scenarios } from './scenarios.ts';
import { WeaponTuning } from './shooting/tuning.ts';
import { builds, cardChance, fightChance, hands, progress, waveChance } from './state.ts';
import { summon } from './summon.ts';
import { systems } from './systems.ts';
import { opensWithEnemies } from './waves/opens-with-enemies.ts';
import { camps } from './waves/shell-idlers.ts';
import { WaveTuning } from './waves/tuning.ts';
import { thisWorld } from './world.ts';

export default definePlugin({
  id: 'survival',
  core: { min: 2 },
  revision: 2,
  tunables: [PilotTuning, WeaponTuning, EnemyTuning, WaveTuning, LootTuning, CardTuning].flatMap((group) =>
    Object.values(group),
  ),
  state: [
    ...[contract.enemies, contract.bosses, contract.shots, contract.hostileShots, contract.hazards],
    ...[contract.gems, contract.drops, contract.decoys, contract.ships, contract.droneBays],
    ...[builds, hands, camps, leavers, progress, waveChance, cardChance, fightChance],
  ],
  events: Object.values(events).filter((item) => 'blank' in item),
  content: [
    ...[contract.hulls, contract.weapons, contract.passives, contract.reactions],
    ...[contract.enemyKinds, contract.schedules, contract.waves, contract.scenarioRules, contract.mechanics],
  ],
  data: contract.survivalData,
  commands: [...cardCommands, switchHull, switchGun, summon],
  systems,
  scenarios,
  crew,
  holds: (context) => isChoosing(context.get(thisWorld)),
  provides: [
    ...builtInContent,
    ...boundsOfParams,
    boundsOfStats,
    ...inRooms,
    contract.scenarioRules.fill(...SCENARIO_RULES),
    providePerRun(arena, createArena),
    providePerRun(thisWorld, createWorld),
    contract.field.provide((host) => host.get(thisWorld).field),
    autopilot.provide((host) => (slot) => createAutopilot(host.get(thisWorld), slot)),
    autopilotGoals.fill(...GOALS),
    figures.fill(...FIGURES, ...PREVIEW_FIGURES),
    pilotDetails.fill(detailPilot),
    releasedSummary,
    pickKinds.fill(...PICK_KINDS),
    stages.fill(stageOf),
    playability.fill(opensWithEnemies),
    invariants.fill(...survivalInvariants),
  ],
});
