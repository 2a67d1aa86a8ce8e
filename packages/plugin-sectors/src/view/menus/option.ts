import { msg } from '@fourship/kit/sim';
import type { RunOption } from '@fourship/kit/view';
import { OPEN, type SectorRow } from '../../sim/sectors.ts';
import { REMEMBERED_IN, SECTOR_KEY, sectorsOn } from './choice.ts';

/** Each terrain in a few strokes, in a box of 48 by 32, and in the colour of its light. */
const EMBLEMS: Readonly<Record<SectorRow['terrain'], { colour: string; path: string }>> = {
  open: {
    colour: '#7d95ff',
    path: 'M4 4h40v24H4zM14 4v24M24 4v7M24 21v7M34 4v24M4 12h15M29 12h15M4 20h15M29 20h15M24 13l3 6-3-1.5-3 1.5z',
  },
  belt: {
    colour: '#e8a35c',
    path: 'M6 14l4-7 8-1 5 6-2 8-8 3zM10 7l4 7 9-2M14 14l-1 9M29 22l3-5 6 1 2 6-5 4zM32 17l2 6 6 1M33 6l4-3 5 2-1 5-6 1zM22 27h2M4 27h3M27 10h2',
  },
  derelict: {
    colour: '#4fe0b5',
    path: 'M3 12h6M14 12h5V3M29 3v9h16M3 20h16v9M29 29v-9h5M40 20h5M34 18v4M40 18v4M35 20h1M38 20h1M9 10v4M14 10v4M37 4a2.5 2.5 0 1 0 .1 0',
  },
  nebula: {
    colour: '#ee86f0',
    path: 'M3 20c3-14 22-16 22-5 0 7-11 8-11 2 0-3 5-4 6-1M8 27c12 3 20-2 23-9M31 12c-3-5 3-9 6-6 4-3 9 1 7 6zM38 13l-3 6h4l-2 7',
  },
  star: {
    colour: '#ffd977',
    path: 'M24 11a5 5 0 1 0 .1 0M19 14C8 16 6 20 14 21s30-5 26-9c-1-1-6-1-12 0M9 5a19 19 0 0 0-4 8M39 27a19 19 0 0 0 4-8M17 7a11 11 0 0 1 14 0M17 25a11 11 0 0 0 14 0',
  },
};

/** Where the crew flies. */
export const SECTOR_OPTION: RunOption = {
  id: 'sector',
  label: msg('Sector'),
  order: 10,
  launchers: REMEMBERED_IN,
  look: 'cards',
  storageKey: SECTOR_KEY,
  initial: OPEN,
  choices: (host) =>
    sectorsOn(host).map(({ id, name, description, terrain }) => ({
      value: id,
      label: name,
      description,
      emblem: { ...EMBLEMS[terrain], viewBox: '0 0 48 32' },
    })),
};
