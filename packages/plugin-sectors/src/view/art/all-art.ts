import type { Depiction } from '@fourship/kit/view/shapes';
import { BELT_ART } from './belt.ts';
import { DERELICT_ART } from './derelict.ts';
import { NEBULA_ART } from './nebula.ts';
import { STAR_ART } from './star.ts';

/** Every sector's enemies and bosses. */
export const ALL_ART: Readonly<Record<string, Depiction>> = {
  ...BELT_ART,
  ...DERELICT_ART,
  ...NEBULA_ART,
  ...STAR_ART,
};
