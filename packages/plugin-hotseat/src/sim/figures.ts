import { msg, type Figure } from '@fourship/kit/sim';
import { sortieState } from './state.ts';

/** What a sortie counts. Players read these on hotseat's own screens. */
export const SORTIE_FIGURES: readonly Figure[] = [
  {
    id: 'cargoBanked',
    label: msg('Cargo banked'),
    of: 'run',
    shownIn: ['console'],
    read: ({ state }) => state(sortieState).banked,
  },
  {
    id: 'cargoCarried',
    label: msg('Cargo carried'),
    of: 'run',
    gauge: true,
    shownIn: ['console'],
    read: ({ state }) => state(sortieState).cargo,
  },
];
