import type { RowSounds } from '@fourship/kit/view/sound';
import { BOSS_ART } from '../art/bosses.ts';
import { ENEMY_ART } from '../art/enemies.ts';
import { HULL_ART } from '../art/hulls.ts';
import { CUES } from './cues.ts';
import { WEAPON_CUES } from './weapon-cues.ts';

/** What a row of each kind sounds like, unless `rowSounds` says otherwise. */
export const STOCK_SOUNDS = {
  hull: { hurt: CUES.hurt, warp: CUES.warp, die: CUES.down },
  enemy: { fire: CUES.enemyShot, warp: CUES.blink, die: CUES.kill },
  boss: { fire: CUES.enemyShot, warp: CUES.blink, die: CUES.bossKill },
} as const;

const allOf = (rows: object, sounds: RowSounds): [string, RowSounds][] => Object.keys(rows).map((id) => [id, sounds]);

/** The sounds of the built-in hulls, weapons and enemies. */
export const ROW_SOUNDS: Readonly<Record<string, RowSounds>> = Object.fromEntries([
  ...allOf(HULL_ART, STOCK_SOUNDS.hull),
  ...allOf(ENEMY_ART, STOCK_SOUNDS.enemy),
  ...allOf(BOSS_ART, STOCK_SOUNDS.boss),
  ...Object.entries(WEAPON_CUES).map(([id, fire]): [string, RowSounds] => [id, { fire }]),
]);
