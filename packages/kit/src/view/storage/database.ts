import { openDB, type IDBPDatabase } from 'idb';

/** The one object store. */
export const STORE = 'saved';

/** Does something with the database, and rejects if that cannot be done. `use` may be called again. */
export type WithDatabase = <T>(use: (database: IDBPDatabase) => Promise<T>) => Promise<T>;

const NAME = 'fourship';
/** An open waits for ever behind a frozen tab, and the game does not start until it has read its settings. */
const OPEN_WITHIN_MS = 10_000;
/** A clearing takes three: one on the lost connection, one on an open that is aborted with it, and one that works. */
const MAX_TRIES = 5;

interface Connection {
  readonly opened: Promise<IDBPDatabase>;
  readonly overdue: Promise<undefined>;
}

/**
 * Safari drops the connection of a page in the background, and says so only when it is next used. While Chromium clears
 * a site's data, it aborts what is under way, and may abort the next open too.
 */
const isDropped = (error: unknown): boolean =>
  error instanceof DOMException && ['InvalidStateError', 'UnknownError', 'AbortError'].includes(error.name);

/** The game's IndexedDB database, opened when first needed and again whenever its connection is lost. */
export function connectDatabase(): WithDatabase {
  let current: Connection | undefined;

  function drop(connection: Connection): void {
    if (current === connection) current = undefined;
    connection.opened.then((database) => database.close()).catch(() => undefined);
  }

  function connect(): Connection {
    const connection: Connection = {
      opened: openDB(NAME, 1, {
        upgrade: (database) => void database.createObjectStore(STORE),
        terminated: () => drop(connection),
        // Another tab wants to delete or upgrade the database, and would wait for this one for ever.
        blocking: () => drop(connection),
      }),
      overdue: new Promise((resolve) => setTimeout(() => resolve(undefined), OPEN_WITHIN_MS)),
    };
    connection.opened.catch(() => drop(connection));
    return connection;
  }

  async function attempt<T>(use: (database: IDBPDatabase) => Promise<T>, triesLeft: number): Promise<T> {
    let connection: Connection | undefined;
    try {
      connection = current ??= connect();
      const database = await Promise.race([connection.opened, connection.overdue]);
      if (!database) throw new Error('The database has not opened yet.');
      return await use(database);
    } catch (error) {
      if (!isDropped(error)) throw error;
      if (connection) drop(connection);
      if (triesLeft === 1) throw error;
      return attempt(use, triesLeft - 1);
    }
  }

  return (use) => attempt(use, MAX_TRIES);
}
