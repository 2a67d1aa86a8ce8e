import { tsImport } from 'tsx/esm/api';
import { defineConfig } from 'vitest/config';
import type * as Building from '@fourship/build';
import type * as Checkout from './tools/project.ts';

// They are TypeScript, which Node 20 cannot load by itself.
const { choosePlugins, fourshipModules } = (await tsImport('@fourship/build', import.meta.url)) as typeof Building;
const { project } = (await tsImport('./tools/project.ts', import.meta.url)) as typeof Checkout;

const everywhere = '{packages,apps,examples,tools,bench}/**';

export default defineConfig({
  plugins: [fourshipModules(choosePlugins(project))],
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  test: {
    // Only a guard against hangs: no test asserts on time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          // Loading the game again for every file would double the time. So a test puts back whatever it stubs.
          isolate: false,
          include: [`${everywhere}/*.test.{ts,tsx}`],
          exclude: ['**/node_modules', '**/*.check.test.ts'],
        },
      },
      // Slow tests, and those that need other programs. `npm run check` runs them.
      {
        extends: true,
        test: { name: 'check', include: [`${everywhere}/*.check.test.ts`], testTimeout: 900_000, hookTimeout: 900_000 },
      },
    ],
  },
});
