import type { Page } from '@playwright/test';

/** What the game has saved under a key, if anything. */
export function readSaved(page: Page, key: string): Promise<unknown> {
  return page.evaluate(async (wanted) => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    if ((await indexedDB.databases()).length === 0) return undefined;
    const database = await result(indexedDB.open('fourship'));
    const saved: unknown = await result(database.transaction('saved').objectStore('saved').get(wanted));
    database.close();
    return saved;
  }, key);
}
