import type { Stop } from '@fourship/core/server';
import Libsql from 'libsql';
import { inDataFolder } from '../data-folder.ts';
import { isLocked } from './sqlite-driver.ts';

/**
 * Marks a data folder as in use until `release`, and says whether another server had done so. The mark is a reader's
 * lock on an empty SQLite file, so it ends with the process however that ends.
 */
export function markFolderInUse(folder: string): { wasInUse: boolean; release: Stop } {
  return inDataFolder(folder, 'server.lock', (path) => {
    const lock = new Libsql(path);
    let wasInUse = false;
    try {
      // With no journal, this writes nothing, even on a full disk.
      lock.exec('pragma journal_mode = off; begin exclusive; rollback');
    } catch (error) {
      if (!isLocked(error)) throw error;
      wasInUse = true;
    }
    // The wait is for a server that is asking the same at this moment.
    lock.exec('pragma busy_timeout = 5000; begin; pragma schema_version');
    return { wasInUse, release: () => void lock.close() };
  });
}
