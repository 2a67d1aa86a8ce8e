import { test as base, expect } from '@playwright/test';
import { TOURS } from '../sweep/index.ts';
import { startServer, type TestServer } from './server.ts';

declare global {
  interface Window {
    meetScreen(id: string): Promise<void>;
  }
}

/** Playwright's `test`, with one shared server. A test that changes a server's data starts its own. */
export const test = base.extend<{ failOnPageError: undefined; failOnUnsweptScreen: undefined }, { server: TestServer }>(
  {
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
    failOnUnsweptScreen: [
      async ({ context }, use) => {
        const met = new Set<string>();
        await context.exposeFunction('meetScreen', (id: string) => void met.add(id));
        await context.addInitScript(() =>
          // Every screen takes the focus as it opens.
          addEventListener('focusin', ({ target }) => {
            const id = (target as Element).closest<HTMLElement>('[data-screen]')?.dataset.screen;
            if (id) void window.meetScreen(id);
          }),
        );
        await use(undefined);
        const unswept = [...met].filter((id) => !TOURS.some(({ screens }) => screens.includes(id)));
        expect(unswept, 'Add these screens to a tour in e2e/sweep/tours').toEqual([]);
      },
      { auto: true },
    ],
  },
);

export { expect };
