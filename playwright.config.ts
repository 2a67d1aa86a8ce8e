import { defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from './tools/find-chromium.ts';

export default defineConfig({
  testDir: 'e2e',
  // WebGL is drawn in software, which takes every core.
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 45_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 960, height: 540 },
    launchOptions: { executablePath: findChromium(), args: [...CHROMIUM_FLAGS] },
  },
});
