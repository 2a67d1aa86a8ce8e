import { msg } from '@fourship/kit/sim';
import type { NamedRow } from '../../contract/index.ts';

/** The cards that fill an offer when too little is left to upgrade. They have no top level, and each raises the stat of its id. */
export const SUPPLIES: readonly (NamedRow & { readonly id: 'damage' | 'health' })[] = [
  { id: 'damage', name: msg('Fine tuning'), description: msg('Everything hits a little harder.') },
  { id: 'health', name: msg('Hull patch'), description: msg('A little more health.') },
];
