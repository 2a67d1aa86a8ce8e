import { lerp, MAX_PILOTS, type TickContext } from '@fourship/core/sim';
import { handicaps, type Handicap } from '../../contract/index.ts';
import type { Pressure } from '../scratch.ts';

const NONE = { crowd: 1, health: 1, bossHealth: 1, damage: 1, speed: 1, healing: 1, bySecond: 0 };

/** The handicaps of one size of crew, with nothing left out. */
export type Odds = readonly Required<Handicap>[];

/** For one pilot first. */
export function oddsByCrew(context: TickContext): Odds[] {
  return Array.from({ length: MAX_PILOTS }, (_, others) =>
    context.all(handicaps).flatMap((give) => give(context, others + 1).map((given) => ({ ...NONE, ...given }))),
  );
}

/** Multiplies a pressure, whose crowd is not yet rounded, by each handicap as far as it has grown. */
export function applyOdds(pressure: Pressure, odds: Odds, second: number): void {
  for (const { crowd, health, bossHealth, damage, speed, healing, bySecond } of odds) {
    const grown = second < bySecond ? second / bySecond : 1;
    pressure.crowd *= lerp(1, crowd, grown);
    pressure.health *= lerp(1, health, grown);
    pressure.bossHealth *= lerp(1, bossHealth, grown);
    pressure.damage *= lerp(1, damage, grown);
    pressure.speed *= lerp(1, speed, grown);
    pressure.healing *= lerp(1, healing, grown);
  }
}
