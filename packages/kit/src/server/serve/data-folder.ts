import { FourshipError, isFourshipError, messageOf } from '@fourship/core/sim';
import { accessSync, constants, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** The store's file in the data folder. */
export const SQLITE_FILE = 'fourship.sqlite';

/** That file, and the two that SQLite keeps beside it. */
export const SQLITE_FILES: readonly string[] = [SQLITE_FILE, `${SQLITE_FILE}-wal`, `${SQLITE_FILE}-shm`];

const REASONS: Readonly<Partial<Record<string, string>>> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  SQLITE_FULL: 'the disk is full',
  SQLITE_BUSY: 'another program has locked it',
  EEXIST: 'it is a file',
  ENOTDIR: 'part of its path is a file',
  EISDIR: 'a folder has that name',
  ENAMETOOLONG: 'its path is too long',
};

/** Hands `use` the path of a file in the data folder, making the folder first. A failure names the folder. */
export function inDataFolder<T>(folder: string, name: string, use: (file: string) => T): T {
  const path = resolve(folder);
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    accessSync(path, constants.W_OK);
    return use(join(path, name));
  } catch (error) {
    throw dataFolderFault(folder, name, error);
  }
}

/** Says which file of the data folder failed, and why. */
export function dataFolderFault(folder: string, name: string, error: unknown): FourshipError {
  if (isFourshipError(error)) return error;
  const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
  return new FourshipError(
    `Cannot write ${name} in the data folder ${resolve(folder)} (${reason}): fix it, or change --data.`,
    { code: 'data-folder-unwritable' },
  );
}
