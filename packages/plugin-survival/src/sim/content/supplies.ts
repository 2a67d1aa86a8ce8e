import type { NamedRow, PilotStats } from '../../contract/index.ts';

/** The cards that fill an offer when too little is left to upgrade. They have no top level. */
export const SUPPLIES: readonly (NamedRow & { readonly stats: Partial<PilotStats> })[] = [
  { id: 'damage', name: 'Fine tuning', description: 'Everything hits a little harder.', stats: { damage: 0.04 } },
  { id: 'health', name: 'Hull patch', description: 'A little more health.', stats: { health: 6 } },
];
