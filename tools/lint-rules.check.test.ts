import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { copyWorkspace } from './testing/workspace-copy.fixture.ts';

const SIM = 'packages/plugin-camera/src/sim/planted.ts';
const APP = 'apps/console/src/planted.ts';
const VIEW = 'packages/plugin-hangar/src/view/planted.tsx';
const PLANTED = {
  [SIM]: [
    "export { stage } from '@fourship/core/view';",
    "export { default } from '@fourship/plugin-coop-tether/sim';",
    'export const planted = [Math.sin(1), Math.random(), Date.now(), 2 ** 0.5];',
    "export const isNew = (run: { revision(id: string): number }): boolean => run.revision('camera') > 1;",
  ],
  [APP]: ["export { field } from '@fourship/plugin-survival/contract';"],
  [VIEW]: [
    "import { t } from '@fourship/kit/sim';",
    'export const planted = (on: boolean): unknown => [',
    '  <p>Hello</p>,',
    '  <p aria-label="Hello" />,',
    "  <p>{on ? 'Hello' : t('Bye')}</p>,",
    "  (document.body.textContent = 'Hello'),",
    '  t(`Hello ${Number(on)}`),',
    '];',
  ],
};

const copy = copyWorkspace();
afterAll(copy.remove);

// One run for all, since ESLint takes far longer to start than to read these.
let printed = '';
beforeAll(() => {
  for (const [file, lines] of Object.entries(PLANTED)) writeFileSync(copy.at(file), lines.join('\n'));
  try {
    copy.npm('run', 'lint', '--', ...Object.keys(PLANTED));
  } catch (error) {
    printed = stripVTControlCharacters(String(error));
  }
});

/** What is printed under a file's name, up to the next file's. */
const reportOn = (file: string) => printed.split(copy.folder).find((part) => part.startsWith(join('/', file))) ?? '';

test('lint catches what would break determinism, or cross between entries and plugins', () => {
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
    expect(reportOn(SIM)).toContain(caught);
  }
});

test('lint catches an app that names a plugin', () => {
  expect(reportOn(APP)).toContain('A project tagged with "type:app" can only depend on');
});

test('lint catches each way of showing words that miss the catalogue', () => {
  const report = reportOn(VIEW);
  for (const line of [3, 4, 5, 6]) expect(report).toMatch(new RegExp(`\\b${line}:\\d+.*A player reads this`));
  expect(report).toContain('one whole sentence');
});
