import type { Contribution } from '@fourship/core/sim';
import { createSceneries, sceneries } from '@fourship/kit/view';
import { rowArt } from '@fourship/kit/view/shapes';
import { art } from '../../contract/index.ts';
import { BOSS_ART } from './bosses.ts';
import { createArt, createDepictions, depictions } from './depict.ts';
import { ENEMY_ART } from './enemies.ts';
import { HULL_ART } from './hulls.ts';
import { PASSIVE_ART, SYMBOLS } from './symbols.ts';
import { WEAPON_ART } from './weapons.ts';

/** The built-in pictures and the services that read them, for the game and for the console. */
export const stockArt: readonly Contribution[] = [
  rowArt.fill({ ...SYMBOLS, ...PASSIVE_ART, ...WEAPON_ART, ...ENEMY_ART, ...BOSS_ART, ...HULL_ART }),
  sceneries.provide(createSceneries),
  depictions.provide(createDepictions),
  art.provide(createArt),
];
