import { expect, type Page } from '@playwright/test';
import { startServer, TOKEN, type TestServer } from './server.ts';
import { test as base } from './test.ts';

/** Playwright's `test` with `own`: a server that only this test uses, so that it may publish. */
export const test = base.extend<{ own: TestServer }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
  own: async ({}, use) => {
    const server = await startServer();
    await use(server);
    await server.stop();
  },
  baseURL: ({ own }, use) => use(own.url),
});

/** The one-time link that a server printed. */
export function signInLink(server: TestServer) {
  return /http\S+#code=\w+/.exec(server.output())![0];
}

/** Opens the console by that link. */
export async function signIn(page: Page, server: TestServer) {
  await page.goto(signInLink(server));
  await expect(page.getByRole('button', { name: 'Sign out' })).toBeVisible();
}

export async function openTab(page: Page, name: string) {
  await page.getByRole('navigation').getByRole('link', { name }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect(page.getByText('Loading…')).toHaveCount(0);
}

/** A tunable's row, and its number field. */
export function tunableRow(page: Page, key: string) {
  const row = page.locator(`[data-key="${key}"]`);
  return { row, field: row.getByRole('textbox'), slider: row.getByRole('slider') };
}

/** Reads a route with the token. */
export async function readRoute(server: TestServer, path: string) {
  return (await fetch(`${server.url}${path}`, { headers: { Authorization: `Bearer ${TOKEN}` } })).json();
}

/** Replaces the overrides, as somebody else with the token would. */
export async function publish(server: TestServer, values: Record<string, number>, note = '') {
  const url = `${server.url}/api/tunables`;
  const headers = { Authorization: `Bearer ${TOKEN}`, 'If-Match': (await fetch(url)).headers.get('ETag')! };
  const response = await fetch(url, { method: 'PUT', headers, body: JSON.stringify({ values, note }) });
  expect(response.status, await response.text()).toBe(200);
}

/** Opens Try it with `?debug` added, and returns a reader of its game's state. */
export async function tryIt(page: Page) {
  await page.getByRole('button', { name: 'Try it' }).click();
  const game = (await (await page.locator('iframe').elementHandle())!.contentFrame())!;
  await game.waitForURL(/embedded/, { waitUntil: 'commit' });
  await game.goto(`${game.url()}&debug&effects=off`);
  await game.waitForFunction(() => 'fourship' in window && window.fourship.state().pilots.length === 2);
  return () => game.evaluate(() => window.fourship.state());
}

export const DAMP = 'CoopTether.TETHER_DAMP';
export const RADIUS = 'CoopTether.TETHER_RADIUS';
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const draftOf = (page: Page) => page.getByRole('region', { name: /^Draft/ });
