import type { Storage } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import type { Profile, Save } from '../../contract/index.ts';

/** The profile that the last import replaced. */
export const REPLACED_KEY = 'hangar/replaced';

/** Puts an imported profile in place of the present one, which is kept to download. Returns what to tell the player. */
export async function replaceProfile(save: Save, storage: Storage, incoming: Profile): Promise<string> {
  await save.refresh();
  // A second import of one file would otherwise erase the copy of what the first replaced.
  if (JSON.stringify(save.current.value) === JSON.stringify(incoming)) return t('That is your profile already.');
  const isKept = await storage.write(REPLACED_KEY, save.current.value);
  await save.change(() => incoming);
  if (save.problem.value !== undefined) return save.problem.value;
  return isKept
    ? t('Profile imported.')
    : t(
        'Profile imported, but the game cannot save. To keep the replaced one, download it before you close this page.',
      );
}
