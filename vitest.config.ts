import { register } from 'tsx/esm/api';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import type * as Building from '@fourship/build';
import type * as Checkout from './tools/project.ts';

// They are TypeScript, which Node 20 cannot load by itself.
const typescript = register({ namespace: 'vitest-config' });
const { choosePlugins, fourshipModules } = (await typescript.import(
  '@fourship/build',
  import.meta.url,
)) as typeof Building;
const { project } = (await typescript.import('./tools/project.ts', import.meta.url)) as typeof Checkout;

const everywhere = '{packages,apps,examples,tools,bench}/**';

/** With `extends`, Vitest would load all of the above again for each project, which takes seconds. */
function testProject(test: TestProjectInlineConfiguration['test']): TestProjectInlineConfiguration {
  return {
    plugins: [fourshipModules(choosePlugins(project))],
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    test,
  };
}

// The timeouts are only a guard against hangs: no test asserts on time.
export default defineConfig({
  test: {
    projects: [
      testProject({
        name: 'unit',
        // Loading the game again for every file would double the time. So a test puts back whatever it stubs.
        isolate: false,
        include: [`${everywhere}/*.test.{ts,tsx}`],
        exclude: ['**/node_modules', '**/*.check.test.ts'],
        testTimeout: 120_000,
        hookTimeout: 120_000,
      }),
      // Slow tests, and those that need other programs. `npm run check` runs them.
      testProject({
        name: 'check',
        include: [`${everywhere}/*.check.test.ts`],
        testTimeout: 900_000,
        hookTimeout: 900_000,
      }),
    ],
  },
});
