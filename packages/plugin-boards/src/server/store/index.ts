import type { Database } from '@fourship/core/server';
import type { Settings } from '../settings.ts';
import { BanStore } from './bans.ts';
import { BoardStore } from './boards.ts';
import { Queue } from './queue.ts';
import { openStore, type Store } from './tables.ts';

/** All that the boards keep, and its limits. */
export interface Stores {
  readonly store: Store;
  readonly boards: BoardStore;
  readonly bans: BanStore;
  readonly queue: Queue;
  readonly settings: Settings;
}

/** Opens each on the server's database. */
export function openStores(database: Database, settings: Settings): Stores {
  const store = openStore(database);
  const queue = new Queue(store, settings.queueLength);
  return { store, boards: new BoardStore(store), bans: new BanStore(store), queue, settings };
}
