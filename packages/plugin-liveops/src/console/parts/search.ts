import type { Tunable } from '@fourship/core/sim';

/** Whether a key, or what is said of it, has every word of a search. */
export function matchesSearch({ key, label, description, group, unit }: Tunable, search: string): boolean {
  const text = `${key} ${label} ${description} ${group} ${unit}`.toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}
