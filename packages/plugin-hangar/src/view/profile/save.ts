import { defineService, type Service } from '@fourship/core/sim';
import type { Storage } from '@fourship/core/view';
import { msg } from '@fourship/kit/sim';
import { storedDocument, type StoredDocument } from '@fourship/kit/view';
import { NEW_PROFILE, profileDocument, type Profile } from './profile.ts';

/** Where the profile is stored. */
export const PROFILE_KEY = 'hangar/profile';

/** Damaged profiles are kept under keys that start with this. */
export const DAMAGED_PREFIX = 'hangar/damaged/';

/** The couch's profile, kept in this browser. */
export type Save = StoredDocument<Profile>;

/** The hangar provides this to its own screens. */
export const save: Service<Save> = defineService('hangar.save');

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
