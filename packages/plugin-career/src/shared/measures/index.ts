import type { Measure } from '../../contract/index.ts';
import { builds } from './builds.ts';
import { crew, rescues } from './crew.ts';
import { bossFights, chemistry, hits, kills } from './fighting.ts';
import { handling, health, loot, tricks } from './flying.ts';
import { setting } from './setting.ts';

/** What the built-in goals are judged by. */
export const MEASURES: readonly Measure[] = [
  setting,
  kills,
  hits,
  bossFights,
  chemistry,
  tricks,
  handling,
  loot,
  health,
  builds,
  rescues,
  crew,
];
