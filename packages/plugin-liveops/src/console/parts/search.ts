import type { Tunable } from '@fourship/core/sim';

/** Whether a text holds every word of a search, in any case. */
export function holdsWords(text: string, search: string): boolean {
  const words = search.toLowerCase().split(/\s+/);
  return words.every((word) => text.toLowerCase().includes(word));
}

/** Whether a key, or what is said of it, has every word of a search. */
export function matchesSearch({ key, label, description, group, unit }: Tunable, search: string): boolean {
  return holdsWords(`${key} ${label} ${description} ${group} ${unit}`, search);
}
