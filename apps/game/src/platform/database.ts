import { openDB, type IDBPDatabase } from 'idb';

/** The one object store. */
export const STORE = 'saved';

/** Does something with the database, and rejects if that cannot be done. `use` may be called twice. */
export type WithDatabase = <T>(use: (database: IDBPDatabase) => Promise<T>) => Promise<T>;

const NAME = 'fourship';
/** An open waits for ever behind a frozen tab, and the game does not start until it has read its settings. */
const OPEN_WITHIN_MS = 10_000;

interface Connection {
  readonly opened: Promise<IDBPDatabase>;
  readonly overdue: Promise<undefined>;
}

/** Safari drops the connection of a page in the background, and says so only when it is next used. */
const isDropped = (error: unknown): boolean =>
  error instanceof DOMException && (error.name === 'InvalidStateError' || error.name === 'UnknownError');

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

  async function attempt<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    const connection = (current ??= connect());
    try {
      const database = await Promise.race([connection.opened, connection.overdue]);
      if (!database) throw new Error('The database has not opened yet.');
      return await use(database);
    } catch (error) {
      if (isDropped(error)) drop(connection);
      throw error;
    }
  }

  return (use) =>
    attempt(use).catch((error: unknown) => {
      if (isDropped(error)) return attempt(use);
      throw error;
    });
}
