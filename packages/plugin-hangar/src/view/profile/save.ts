import type { Storage } from '@fourship/core/view';
import { msg } from '@fourship/kit/sim';
import { storedDocument } from '@fourship/kit/view';
import type { Save } from '../../contract/index.ts';
import { NEW_PROFILE, profileDocument } from '../../shared/profile.ts';

/** Where the profile is stored. */
export const PROFILE_KEY = 'hangar/profile';

/** Damaged profiles are kept under keys that start with this. */
export const DAMAGED_PREFIX = 'hangar/damaged/';

/** `notify` tells the player of a profile that cannot be read. */
export function createSave(storage: Storage, notify: (message: string) => void): Save {
  return storedDocument(storage, notify, {
    key: PROFILE_KEY,
    type: profileDocument,
    what: msg('The saved profile'),
    initial: NEW_PROFILE,
    damagedPrefix: DAMAGED_PREFIX,
  });
}
