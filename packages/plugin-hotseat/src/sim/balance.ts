import {
  defineContent,
  defineService,
  type ContentTable,
  type Contribution,
  type Service,
  type Setup,
} from '@fourship/core/sim';
import { paramBounds, paramKind, paramsSchema, readParams, type Params, type ParamsOf } from '@fourship/kit/sim';
import * as z from 'zod/mini';

const units = paramKind(0, 2000);
const count = paramKind(1, 6, 'whole');

/** Saves from before a param take its default, so rebalance in the row. A bound may only be widened. */
const PARAMS = {
  /** Each round brings the enemies of this much more of a mission, unless `patrolMix` has rows for it. */
  missionSecondsPerRound: paramKind(0, 3600)(110),
  /** What each later round adds to the patrols, as a share of the first round's. */
  patrolGrowth: paramKind(0, 2)(0.5),
  /** How far into the fog patrols appear, and how far into it they give up. */
  arrival: units(50),
  leash: units(450),
  guardRing: paramKind(20, 300)(90),
  guardsPerRound: paramKind(0, 6, 'whole')(1),
  ambusherRing: paramKind(60, 600)(240),
  /** From this round on, an elite leads each ring of guards or ambushers. */
  firstEliteRound: paramKind(1, 100, 'whole')(2),
  /** Enemies this near are sent away as a pilot who went down flies on. */
  clearedRadius: units(260),
  cachesPerWreck: count(3),
  /** How far a wreck's caches lie from it. Any farther, and one could be outside the sector. */
  wreckRadius: paramKind(0, 200)(110),
  /** How far a drop zone is from its beacon. */
  zoneOffset: units(330),
  weaponsOffered: count(4),
};

/** The numbers of a match that are not tunables. */
export type Balance = ParamsOf<typeof PARAMS>;

/** The one row, `match`, whose params shape patrols, guards, wrecks and the opening. */
interface BalanceRow {
  readonly id: 'match';
  readonly params?: Params;
}

/** It has one row, for patching. */
export const balanceTable: ContentTable<BalanceRow> = defineContent<BalanceRow>(
  'hotseat.balance',
  z.object({ id: z.literal('match'), params: z.optional(paramsSchema) }),
  { fixed: true },
);

/** Bounds the row's content keys. */
export const balanceBounds: Contribution = paramBounds(balanceTable, () => PARAMS);

/** Spelled out, so that a setup keeps every number. */
export const stockBalance: BalanceRow = { id: 'match', params: readParams(PARAMS, { id: 'match' }) };

/** A setup's numbers. One that lacks the row, as released ones do, has the defaults. */
export function balanceIn({ content }: Setup): Balance {
  const rows = content[balanceTable.key] as readonly BalanceRow[] | undefined;
  return readParams(PARAMS, rows?.[0] ?? { id: 'match' });
}

/** The numbers of the sortie under way. */
export const balance: Service<Balance> = defineService('hotseat.sortie-balance');
