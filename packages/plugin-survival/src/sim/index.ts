import { autopilot, definePlugin, invariants, providePerRun, summariser } from '@fourship/core/sim';
import * as events from '../contract/events.ts';
import * as contract from '../contract/index.ts';
import { createAutopilot } from './autopilot/create-autopilot.ts';
import { cardCommands } from './cards/card-commands.ts';
import { isChoosing } from './cards/deal-offers.ts';
import { CardTuning } from './cards/tuning.ts';
import { builtInContent } from './content/index.ts';
import { createWorld } from './create-world.ts';
import { EnemyTuning } from './horde/tuning.ts';
import { LootTuning } from './loot/tuning.ts';
import { crew, switchHull } from './pilots/crew.ts';
import { PilotTuning } from './pilots/tuning.ts';
import { summariseRun, survivalInvariants } from './reports.ts';
import { SCENARIO_RULES, scenarios } from './scenarios.ts';
import { WeaponTuning } from './shooting/tuning.ts';
import { builds, cardChance, fightChance, hands, progress, waveChance } from './state.ts';
import { summon } from './summon.ts';
import { systems } from './systems.ts';
import { camps } from './waves/shell-idlers.ts';
import { WaveTuning } from './waves/tuning.ts';
import { thisWorld } from './world.ts';

export default definePlugin({
  id: 'survival',
  revision: 1,
  tunables: [PilotTuning, WeaponTuning, EnemyTuning, WaveTuning, LootTuning, CardTuning].flatMap((group) =>
    Object.values(group),
  ),
  state: [
    ...[contract.enemies, contract.bosses, contract.shots, contract.hostileShots, contract.hazards],
    ...[contract.gems, contract.drops, contract.decoys, contract.ships, contract.droneBays],
    ...[builds, hands, camps, progress, waveChance, cardChance, fightChance],
  ],
  events: Object.values(events).filter((item) => 'blank' in item),
  content: [
    ...[contract.hulls, contract.weapons, contract.passives, contract.reactions],
    ...[contract.enemyKinds, contract.schedules, contract.waves, contract.scenarioRules],
  ],
  data: contract.survivalData,
  commands: [...cardCommands, switchHull, summon],
  systems,
  scenarios,
  crew,
  holds: (context) => isChoosing(context.get(thisWorld)),
  provides: [
    ...builtInContent,
    contract.scenarioRules.fill(...SCENARIO_RULES),
    providePerRun(thisWorld, createWorld),
    contract.field.provide((host) => host.get(thisWorld).field),
    autopilot.provide((host) => (slot) => createAutopilot(host.get(thisWorld), slot)),
    summariser.provide(() => summariseRun),
    invariants.fill(...survivalInvariants),
  ],
});
