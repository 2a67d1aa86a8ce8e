import type { Profile } from '../contract/index.ts';
import { afterDaily } from './earnings.ts';
import { plus } from './profile.ts';

type Fields = Readonly<Record<string, unknown>>;

const hasFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const identityOf = (item: unknown): unknown => (hasFields(item) ? (item.id ?? JSON.stringify(item)) : item);

/** All that either side has. Where they cannot be joined, ours stands. */
function joined(ours: unknown, theirs: unknown): unknown {
  if (typeof ours === 'number' && typeof theirs === 'number') return Math.max(ours, theirs);
  if (typeof ours === 'boolean' && typeof theirs === 'boolean') return ours || theirs;
  if (Array.isArray(ours) && Array.isArray(theirs)) {
    const known = new Set(ours.map(identityOf));
    return [...(ours as unknown[]), ...(theirs as unknown[]).filter((item) => !known.has(identityOf(item)))];
  }
  if (!hasFields(ours) || !hasFields(theirs)) return ours ?? theirs;
  const at = (side: Fields, key: string): unknown => (Object.hasOwn(side, key) ? side[key] : undefined);
  return Object.fromEntries(
    Object.keys({ ...ours, ...theirs }).map((key) => [key, joined(at(ours, key), at(theirs, key))]),
  );
}

const total = (amounts: Profile['earned']): number => Object.values(amounts).reduce((sum, amount) => sum + amount, 0);

const balanceOf = ({ earned, spent }: Profile): number => total(earned) - total(spent);

/**
 * Everything that either profile owns or has reached. Its credits change by what the other has earned and spent that
 * ours has not heard of, so merging the same profile again, or an older copy of ours, pays nothing.
 */
export function mergeProfiles(ours: Profile, { ledger, daily, ...theirs }: Profile): Profile {
  const both = joined(ours, theirs) as Profile;
  const merged = { ...both, credits: plus(ours.credits, balanceOf(both) - balanceOf(ours)) };
  return daily && daily.day >= (ours.daily?.day ?? '') ? afterDaily(merged, daily) : merged;
}
