import { faultListeners, keepPrivate } from '@fourship/kit/view';
import { expect, test, vi } from 'vitest';
import { ERROR_LIMITS } from '../../shared/error-report.ts';
import { BUILD } from '../game.fixture.ts';
import { describeThrown } from './describe-error.ts';
import { startReportingGame } from './reports.fixture.ts';

const SITE = 'http://192.168.1.7:4444/';
const thrown = (message: string, ...lines: string[]) =>
  Object.assign(new TypeError(message), { stack: lines.join('\n') });

async function openTab() {
  const game = await startReportingGame();
  const raise = (type: string, fields: object) => game.page.dispatchEvent(Object.assign(new Event(type), fields));
  const errors = async () => (await vi.dynamicImportSettled(), await game.wait(500), game.sent('errors'));
  return { ...game, raise, errors };
}

test('what is thrown, rejected or switches a plugin off is reported once, with the build', async () => {
  const { host, raise, errors } = await openTab();
  host.get(keepPrivate)(['Ada', 'WXYZ']);
  for (const frame of [1, 2, 3]) raise('error', { error: thrown(`Ada has no ship in WXYZ at ${frame}`) });
  raise('unhandledrejection', { reason: { name: 'Ada' } });
  for (const tell of host.all(faultListeners)) tell(host, thrown('No bar'), 'hud');
  expect(await errors()).toEqual([
    { build: BUILD, message: 'TypeError: <private> has no ship in <private> at 1', stack: [] },
    { build: BUILD, message: 'Something that is no Error was thrown: object', stack: [] },
    { build: BUILD, message: 'TypeError: No bar', stack: [], plugin: 'hud' },
  ]);
});

test('a page that keeps failing stops reporting', async () => {
  const { raise, errors } = await openTab();
  for (let n = 1; n < 50; n++) raise('error', { error: thrown('x'.repeat(n)) });
  expect(await errors()).toHaveLength(ERROR_LIMITS.perPage);
});

test.each([
  [
    'Chromium',
    ['TypeError: x', `    at Object.Ada (${SITE}assets/hud-Ab_3-xYz.js:2:77)`, `    at ${SITE}?room=WXYZ:9:1`],
  ],
  ['Firefox and Safari', [`Ada@${SITE}assets/hud-Ab_3-xYz.js:2:77`, `@${SITE}?room=WXYZ:9:1`]],
])('a stack from %s keeps only places in the game’s scripts', (_engine, lines) => {
  expect(describeThrown(thrown('x', ...lines), [])?.stack).toEqual([{ file: 'hud-Ab_3-xYz.js', line: 2, column: 77 }]);
});

test('a huge error is cut to size, and an extension’s is left out', () => {
  const frames = Array(200).fill(`    at f (${SITE}assets/a.js:1:1)`);
  const { message, stack } = describeThrown(thrown('no '.repeat(1e5), ...frames), [])!;
  expect([message.length, stack.length]).toEqual([ERROR_LIMITS.message, ERROR_LIMITS.frames]);
  expect(describeThrown(thrown('x', '    at f (chrome-extension://abc/assets/a.js:1:1)'), [])).toBeUndefined();
});
