import {
  defineContent,
  defineService,
  FourshipError,
  type ContentTable,
  type Service,
  type TickContext,
} from '@fourship/core/sim';
import { enemyKinds, waves } from '@fourship/plugin-survival/contract';
import * as z from 'zod/mini';
import { balance } from './balance.ts';
import { briefing } from './briefing.ts';

/** A kind of enemy, and its odds against the others. */
interface Odds {
  readonly enemy: string;
  readonly weight: number;
}

/** An enemy of the rounds that it names, counted from 1. A round that no row names follows the mission's waves. */
interface PatrolRow extends Odds {
  readonly id: string;
  readonly rounds: readonly number[];
}

/** The enemies of the rounds that its rows name. Any other round follows the mission's waves, whoever added them. */
export const patrolMix: ContentTable<PatrolRow> = defineContent<PatrolRow>(
  'hotseat.patrols',
  z.object({
    id: z.string(),
    enemy: z.string(),
    weight: z.number().check(z.gt(0), z.lte(1e6)),
    rounds: z.array(z.int().check(z.gte(1))),
  }),
  { needs: ({ enemy }) => [[enemyKinds, enemy]] },
);

/** What the patrols, guards and ambushers of the sortie under way are drawn from. */
export const roundMix: Service<readonly Odds[]> = defineService('hotseat.round-mix');

/** Every round's rows are checked, so that a match does not fail half-way through. */
export function readRoundMix({ content, get }: TickContext): readonly Odds[] {
  const { round } = get(briefing);
  const stray = content(patrolMix).find(({ enemy }) => !content(enemyKinds).some(({ id }) => id === enemy));
  if (stray) {
    throw new FourshipError(`There is no enemy "${stray.enemy}" in this run, but the patrol "${stray.id}" names it.`, {
      code: 'missing-row',
    });
  }
  const given = content(patrolMix).filter(({ rounds }) => rounds.includes(round));
  if (given.length > 0) return given;
  const second = round * get(balance).missionSecondsPerRound;
  const reached = content(waves).filter(
    ({ weight = 0, from, schedules, sector }) =>
      weight > 0 && sector === undefined && from <= second && (schedules?.includes('mission') ?? true),
  );
  // The root evens the odds: a pilot on the move outruns the common kinds, and only meets the specialists.
  return reached.map(({ enemy, weight = 0 }) => ({ enemy, weight: Math.sqrt(weight) }));
}
