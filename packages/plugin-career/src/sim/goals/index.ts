import type { GoalRow } from '../../contract/index.ts';
import { CREW } from './crew.ts';
import { FIRST_FLIGHTS } from './first-flights.ts';
import { HEAT } from './heat.ts';
import { LONG_HAUL } from './long-haul.ts';
import { RANKS } from './ranks.ts';
import { SECTORS } from './sectors.ts';
import { GUNS, HULLS } from './ships.ts';
import { FEATS, VOWS } from './ways.ts';

/** The built-in goals, in the order that they are listed. */
export const GOALS: readonly GoalRow[] = [
  FIRST_FLIGHTS,
  SECTORS,
  HULLS,
  GUNS,
  VOWS,
  FEATS,
  HEAT,
  CREW,
  LONG_HAUL,
  RANKS,
].flat();
