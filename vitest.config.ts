import { tsImport } from 'tsx/esm/api';
import { defineConfig } from 'vitest/config';
import type * as Choosing from './tools/build/choose-plugins.ts';
import { fourshipModules } from './tools/build/virtual-modules.ts';

// It imports core's source, which Node 20 cannot load by itself.
const { choosePlugins } = (await tsImport('./tools/build/choose-plugins.ts', import.meta.url)) as typeof Choosing;

const everywhere = '{packages,apps,examples,tools,bench}/**';

export default defineConfig({
  plugins: [fourshipModules(choosePlugins({}))],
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
