import { FourshipError, readJsonFile } from '@fourship/core/sim';
import { readProfile, type Profile } from './profile.ts';

/** The largest profile that can be imported. A real one is under 2 kB. */
export const MAX_PROFILE_BYTES = 256 * 1024;

/** Anything stored, as a file that a person can read. */
export function asFile(data: unknown): Blob {
  return new Blob([`${JSON.stringify(data, undefined, 2)}\n`], { type: 'application/json' });
}

/** Reads an exported profile, or throws one sentence that names the file and the cause. */
export async function readProfileFile(file: File): Promise<Profile> {
  const what = `"${file.name}"`;
  if (file.size > MAX_PROFILE_BYTES) {
    throw new FourshipError(`${what} is too large to be a profile: the limit is ${MAX_PROFILE_BYTES / 1024} kB.`);
  }
  return readProfile(readJsonFile(new Uint8Array(await file.arrayBuffer()), what), what);
}
