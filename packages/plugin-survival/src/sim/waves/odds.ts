import { MAX_PILOTS, type TickContext } from '@fourship/core/sim';
import { handicaps, type Handicap } from '../../contract/index.ts';

/** The product of a run's handicaps. */
export type Odds = Required<Handicap>;

/** For one pilot first. */
export function oddsByCrew(context: TickContext): Odds[] {
  return Array.from({ length: MAX_PILOTS }, (_, others) => {
    const given = context.all(handicaps).flatMap((give) => give(context, others + 1));
    const productOf = (name: keyof Handicap): number => given.reduce((product, one) => product * (one[name] ?? 1), 1);
    return {
      crowd: productOf('crowd'),
      health: productOf('health'),
      bossHealth: productOf('bossHealth'),
      damage: productOf('damage'),
      speed: productOf('speed'),
      healing: productOf('healing'),
    };
  });
}
