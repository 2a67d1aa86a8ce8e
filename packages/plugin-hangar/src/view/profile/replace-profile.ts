import type { Storage } from '@fourship/core/view';
import type { Profile } from './profile.ts';
import type { Save } from './save.ts';

/** The profile that the last import replaced. */
export const REPLACED_KEY = 'hangar/replaced';

/** Puts an imported profile in place of the present one, which is kept to download. Returns what to tell the player. */
export async function replaceProfile(save: Save, storage: Storage, incoming: Profile): Promise<string> {
  await save.refresh();
  // A second import of one file would otherwise erase the copy of what the first replaced.
  if (JSON.stringify(save.profile) === JSON.stringify(incoming)) return 'That is your profile already.';
  const isKept = await storage.write(REPLACED_KEY, save.profile);
  await save.change(() => incoming);
  if (save.problem !== undefined) return save.problem;
  return isKept
    ? 'Profile imported.'
    : 'Profile imported, but the game cannot save. To keep the replaced one, download it before you close this page.';
}
