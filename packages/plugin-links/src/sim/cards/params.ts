import { paramKind, type ParamKind } from '@fourship/kit/sim';
import type { Field, Perk } from '@fourship/plugin-survival/contract';

export const points: ParamKind = paramKind(0, 1000);
export const share: ParamKind = paramKind(0, 1);
export const times: ParamKind = paramKind(0, 20);
export const units: ParamKind = paramKind(1, 1200);
export const ticks: ParamKind = paramKind(1, 3600, 'whole');

/** A link has no levels of its own, so its damage rises by `growth` with each of its pilot's. */
export function powerOf(
  field: Field,
  { owner }: Perk,
  { damage, growth }: Record<'damage' | 'growth', number>,
): number {
  return damage * (1 + growth * (field.ships[owner].level - 1)) * Math.max(0, 1 + field.stats(owner).damage);
}
