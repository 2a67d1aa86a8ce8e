import { defineService, hashText, messageOf, type Service } from '@fourship/core/sim';
import type { Storage } from '@fourship/core/view';
import { NEW_PROFILE, newerVersionOf, readProfile, type Profile } from './profile.ts';

/** Where the profile is stored. */
export const PROFILE_KEY = 'hangar/profile';

/** Damaged profiles are kept under keys that start with this. */
export const DAMAGED_PREFIX = 'hangar/damaged/';

/** The couch's profile, kept in this browser. */
export interface Save {
  /** As last read or written by this page. */
  readonly profile: Profile;
  /** Why changes will not outlive this page, if the stored profile has to be left alone. */
  readonly problem: string | undefined;
  /** Takes in what another tab has done. */
  refresh(): Promise<void>;
  /** Edits what is stored now, and not this page's copy, so two tabs lose nothing. If `edit` throws, nothing changes. */
  change(edit: (profile: Profile) => Profile): Promise<void>;
  /** Calls back after each change, until the returned function is called. */
  onChange(listener: () => void): () => void;
}

/** The hangar provides this to its own screens. */
export const save: Service<Save> = defineService('hangar.save');

/** Stops a transaction that has met a profile which cannot be read. */
class Unreadable extends Error {
  readonly stored: unknown;

  constructor(stored: unknown, cause: unknown) {
    super(messageOf(cause));
    this.stored = stored;
  }
}

function readStored(stored: unknown): Profile {
  try {
    return stored === undefined ? NEW_PROFILE : readProfile(stored, 'The saved profile');
  } catch (error) {
    throw new Unreadable(stored, error);
  }
}

/** The same for the same damage, so that two tabs keep one copy of it. */
function damagedKey(stored: unknown): string {
  try {
    return `${DAMAGED_PREFIX}${hashText(JSON.stringify(stored))}`;
  } catch {
    return `${DAMAGED_PREFIX}not-json`;
  }
}

/** A save that never overwrites what it cannot read. `notify` tells the player. */
export function createSave(storage: Storage, notify: (message: string) => void): Save {
  const listeners = new Set<() => void>();
  let profile = NEW_PROFILE;
  let problem: string | undefined;

  function show(next: Profile): void {
    profile = next;
    for (const listener of listeners) listener();
  }

  async function setAside({ stored, message }: Unreadable): Promise<void> {
    const key = damagedKey(stored);
    if (newerVersionOf(stored) === undefined && (await storage.write(key, stored))) {
      await storage.update(PROFILE_KEY, (now) => (damagedKey(now) === key ? profile : now));
      notify('The game cannot save to your profile, which is damaged. It is kept aside, and a new one is in use.');
    } else {
      problem = `${message} It is left as it is, so the game cannot save.`;
      notify(problem);
    }
  }

  /** Tries the stored profile; once that is out of bounds, this page's copy serves. */
  async function attempt(stored: () => Promise<Profile>, unsaved: () => Profile): Promise<void> {
    try {
      show(problem === undefined ? await stored() : unsaved());
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      await setAside(error);
      await attempt(stored, unsaved);
    }
  }

  return {
    get profile() {
      return profile;
    },
    get problem() {
      return problem;
    },
    refresh: () =>
      attempt(
        async () => readStored(await storage.read(PROFILE_KEY)),
        () => profile,
      ),
    change: (edit) =>
      attempt(
        () => storage.update(PROFILE_KEY, (stored) => edit(readStored(stored))),
        () => edit(profile),
      ),
    onChange(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
