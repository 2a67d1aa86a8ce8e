import { defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from './tools/find-chromium.ts';

export default defineConfig({
  testDir: 'e2e',
  // WebGL is drawn in software, so a third test would only starve the others.
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 45_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'test', testIgnore: '**/*.check.spec.ts' },
    // Slow tests, and those that make builds of their own. `npm run check` runs them.
    { name: 'check', testMatch: '**/*.check.spec.ts' },
  ],
  use: {
    // The offline copy would fetch the whole build for every test, and hide requests from `page.route`.
    serviceWorkers: 'block',
    viewport: { width: 960, height: 540 },
    launchOptions: { executablePath: findChromium(), args: [...CHROMIUM_FLAGS] },
  },
});
