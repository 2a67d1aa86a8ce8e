import { BRAND } from '@fourship/core/sim';

/** In code points. Each may take four of the 255 bytes that a file's name can have. */
const MAX_STEM = 32;

/** A name for a download that says which game it is from, such as `fourship-runs.csv`, and that every system can save. */
export function downloadName(ending: string, game: string = BRAND.name): string {
  const words = game
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  const stem = Array.from(words?.join('-') ?? 'game')
    .slice(0, MAX_STEM)
    .join('');
  return `${stem.replace(/-$/, '')}-${ending}`;
}
