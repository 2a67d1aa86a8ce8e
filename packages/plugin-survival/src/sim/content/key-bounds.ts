import { rowSchemas, type Contribution } from '@fourship/core/sim';
import { paramBounds, paramsOf, type ParamShape } from '@fourship/kit/sim';
import * as z from 'zod/mini';
import * as contract from '../../contract/index.ts';
import { MECHANICS } from './mechanics.ts';
import { REACTION_PARAMS } from './reactions.ts';

/** A level may take some of a stat away, so the table's schema allows less than 0, but no weapon starts with less. */
const firstLevel = z.object({ stats: z.record(z.string(), z.number().check(z.gte(0))) });

/** Bounds a weapon's first level, unless a plugin has already put it below 0. */
export const boundsOfStats: Contribution = rowSchemas.fill({
  table: contract.weapons.key,
  schemaOf: (row) => (z.safeParse(firstLevel, row, { jitless: true }).success ? firstLevel : undefined),
});

/** Where the params of each table's rows are declared, whoever gave the row or its behaviour. */
export const boundsOfParams: readonly Contribution[] = [
  paramBounds(contract.hulls, ({ trait }, host) => paramsOf(host.all(contract.hullTraits), trait)),
  paramBounds(contract.weapons, ({ behaviour }, host) => paramsOf(host.all(contract.weaponBehaviours), behaviour)),
  paramBounds(contract.enemyKinds, ({ behaviour }, host) => paramsOf(host.all(contract.enemyBehaviours), behaviour)),
  paramBounds(contract.reactions, () => REACTION_PARAMS),
  paramBounds(contract.mechanics, ({ id }) => (MECHANICS as Partial<Record<string, ParamShape>>)[id]),
];
