import { test as base, expect } from '@playwright/test';
import { startServer, type TestServer } from './server.ts';

/** Playwright's `test`, with one shared server. A test that changes a server's data starts its own. */
export const test = base.extend<{ failOnPageError: undefined }, { server: TestServer }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  failOnPageError: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on('weberror', (thrown) => errors.push(thrown.error().stack ?? thrown.error().message));
      await use(undefined);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
