import { writeFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { copyWorkspace } from './testing/workspace-copy.fixture.ts';

const copy = copyWorkspace();
afterAll(copy.remove);

function lint(project: string, file: string, lines: string[]) {
  writeFileSync(copy.at(file), lines.join('\n'));
  try {
    return copy.npm('exec', '--', 'nx', 'run', `${project}:lint`);
  } catch (error) {
    return String(error);
  }
}

test('lint catches what would break determinism, or cross between entries and plugins', () => {
  const report = lint('@fourship/plugin-camera', 'packages/plugin-camera/src/sim/planted.ts', [
    "export { stage } from '@fourship/core/view';",
    "export { default } from '@fourship/plugin-coop-tether/sim';",
    'export const planted = [Math.sin(1), Math.random(), Date.now(), 2 ** 0.5];',
  ]);
  for (const caught of [
    "'Math.sin'",
    "'Math.random'",
    "'Date'",
    "core's pow",
    'does not run where sim does',
    'Plugins meet only in slots',
    'enforce-module-boundaries',
  ]) {
    expect(report).toContain(caught);
  }
});

test('lint catches an app that names a plugin', () => {
  const report = lint('@fourship/console', 'apps/console/src/planted.ts', [
    "export { field } from '@fourship/plugin-survival/contract';",
  ]);
  expect(report).toContain('A project tagged with "type:app" can only depend on');
});
