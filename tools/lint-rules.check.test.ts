import { writeFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { copyWorkspace } from './testing/workspace-copy.fixture.ts';

const copy = copyWorkspace();
afterAll(copy.remove);

function lint(file: string, lines: string[]) {
  writeFileSync(copy.at(file), lines.join('\n'));
  try {
    return copy.npm('run', 'lint', '--', file);
  } catch (error) {
    return stripVTControlCharacters(String(error));
  }
}

test('lint catches what would break determinism, or cross between entries and plugins', () => {
  const report = lint('packages/plugin-camera/src/sim/planted.ts', [
    "export { stage } from '@fourship/core/view';",
    "export { default } from '@fourship/plugin-coop-tether/sim';",
    'export const planted = [Math.sin(1), Math.random(), Date.now(), 2 ** 0.5];',
    "export const isNew = (run: { revision(id: string): number }): boolean => run.revision('camera') > 1;",
  ]);
  for (const caught of [
    "'Math.sin'",
    "'Math.random'",
    "'Date'",
    "core's pow",
    'defineChanges',
    'does not run where sim does',
    'Plugins meet only in slots',
    'enforce-module-boundaries',
  ]) {
    expect(report).toContain(caught);
  }
});

test('lint catches an app that names a plugin', () => {
  const report = lint('apps/console/src/planted.ts', ["export { field } from '@fourship/plugin-survival/contract';"]);
  expect(report).toContain('A project tagged with "type:app" can only depend on');
});

test('lint catches each way of showing words that miss the catalogue', () => {
  const report = lint('packages/plugin-hangar/src/view/planted.tsx', [
    "import { t } from '@fourship/kit/sim';",
    'export const planted = (on: boolean): unknown => [',
    '  <p>Hello</p>,',
    '  <p aria-label="Hello" />,',
    "  <p>{on ? 'Hello' : t('Bye')}</p>,",
    "  (document.body.textContent = 'Hello'),",
    '  t(`Hello ${Number(on)}`),',
    '];',
  ]);
  for (const line of [3, 4, 5, 6]) expect(report).toMatch(new RegExp(`\\b${line}:\\d+.*A player reads this`));
  expect(report).toContain('one whole sentence');
});
