import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { copyWorkspace } from '../testing/workspace-copy.fixture.ts';

// The same plugin is the starter of a new project, in which e2e/release.check.spec.ts flies it.
test('the generator makes a plugin that is in the config, and passes its tests, lint and types', () => {
  const copy = copyWorkspace();
  onTestFinished(copy.remove);
  const folder = 'packages/plugin-solar-wind';
  expect(() => copy.npm('run', 'new-plugin', '--', 'Solar Wind')).toThrow('use lower-case words and dashes');
  copy.npm('run', 'new-plugin', '--', 'solar-wind', '--skipInstall');
  copy.linkPackages();
  expect(readFileSync(copy.at('fourship.config.ts'), 'utf8')).toContain("    '@fourship/plugin-solar-wind',\n");
  expect(copy.npm('exec', '--', 'vitest', 'run', '--no-color', folder)).toContain('3 passed');
  copy.npm('run', 'lint', '--', folder);
  copy.npm('exec', '--', 'tsc', '--project', folder);
  copy.npm('exec', '--', 'prettier', '--check', folder, 'fourship.config.ts');
});
