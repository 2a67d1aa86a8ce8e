import type { Contribution } from '@fourship/core/sim';
import { paramsOf, spelledOut } from '@fourship/kit/sim';
import * as contract from '../../contract/index.ts';
import { eclipse } from './bosses/eclipse.ts';
import { warden } from './bosses/warden.ts';
import { widow } from './bosses/widow.ts';
import { brawlers } from './enemies/brawlers.ts';
import { chasers } from './enemies/chasers.ts';
import { shooters } from './enemies/shooters.ts';
import { supporters } from './enemies/supporters.ts';
import { HULL_TRAITS, HULLS } from './hulls.ts';
import { MECHANICS } from './mechanics.ts';
import { PASSIVES } from './passives.ts';
import { REACTION_PARAMS, REACTIONS } from './reactions.ts';
import { SCHEDULES, WAVES } from './waves.ts';
import { arc } from './weapons/arc.ts';
import { beam } from './weapons/beam.ts';
import { blades } from './weapons/blades.ts';
import { glaive } from './weapons/glaive.ts';
import { mines } from './weapons/mines.ts';
import { mortar } from './weapons/mortar.ts';
import { nova } from './weapons/nova.ts';
import { rail } from './weapons/rail.ts';
import { scattergun } from './weapons/scattergun.ts';
import { swarm } from './weapons/swarm.ts';
import { wake } from './weapons/wake.ts';
import { well } from './weapons/well.ts';

const arsenal = [scattergun, blades, arc, beam, mines, swarm, nova, glaive, wake, well, rail, mortar];
const bestiary = [chasers, brawlers, shooters, supporters, warden, widow, eclipse];

const weaponBehaviours = arsenal.flatMap(({ behaviours }) => behaviours);
const enemyBehaviours = bestiary.flatMap(({ behaviours }) => behaviours);

/** The built-in content. It goes through the same slots as anybody's, and its behaviours use only the contract. */
export const builtInContent: readonly Contribution[] = [
  contract.hulls.fill(...HULLS.map((row) => spelledOut(row, paramsOf(HULL_TRAITS, row.trait)))),
  contract.hullTraits.fill(...HULL_TRAITS),
  contract.weapons.fill(
    ...arsenal.flatMap(({ rows }) => rows).map((row) => spelledOut(row, paramsOf(weaponBehaviours, row.behaviour))),
  ),
  contract.weaponBehaviours.fill(...weaponBehaviours),
  contract.passives.fill(...PASSIVES),
  contract.reactions.fill(...REACTIONS.map((row) => spelledOut(row, REACTION_PARAMS))),
  contract.enemyKinds.fill(
    ...bestiary.flatMap(({ rows }) => rows).map((row) => spelledOut(row, paramsOf(enemyBehaviours, row.behaviour))),
  ),
  contract.enemyBehaviours.fill(...enemyBehaviours),
  contract.schedules.fill(...SCHEDULES),
  contract.waves.fill(...WAVES),
  contract.mechanics.fill(...Object.entries(MECHANICS).map(([id, shape]) => spelledOut({ id }, shape))),
];
