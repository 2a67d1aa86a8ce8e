import {
  choosePlugins,
  foldersWithWords,
  languagesOf,
  messagesScript,
  projectAt,
  readCatalogue,
} from '@fourship/build';
import { temporaryFolder } from '@fourship/kit/testing/server';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { project } from '../project.ts';
import messages from '../tasks/messages.ts';

afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

/** What a script prints, and the code that it would exit with. */
function outcomeOf(script: () => void) {
  const lines: string[] = [];
  vi.spyOn(console, 'log').mockImplementation((line: string) => lines.push(line.replaceAll('\\', '/')));
  process.exitCode = 0;
  script();
  return { lines, exitCode: process.exitCode };
}

/** A project that has installed the game, and has one plugin of its own. */
function ownProject(source: string) {
  const root = temporaryFolder();
  const plugin = join(root, 'miles');
  mkdirSync(join(plugin, 'src'), { recursive: true });
  writeFileSync(join(plugin, 'src/view.ts'), source);
  const run = (...args: string[]) => outcomeOf(() => messagesScript(projectAt(root, { plugins: [] }), args, [plugin]));
  return { root, plugin, run };
}

test('every message is translated into every language, with its placeholders', () => {
  const { lines, exitCode } = outcomeOf(() => messages(['--check']));
  expect(lines, 'Run npm run messages, and fill in what it lists').toEqual(['0 missing, 0 broken, 0 stale.']);
  expect(exitCode).toBe(0);
});

test('a planted missing message and a planted broken placeholder fail the check', () => {
  const { root, plugin, run } = ownProject(`t('{count} miles', { count }); t('Odometer');`);
  run();
  for (const tag of languagesOf(root)) {
    const planted = { de: { '{count} miles': '{anzahl} Meilen' }, ja: { Odometer: '' } }[tag];
    const catalogue = { '{count} miles': '{count} mi', Odometer: 'Odo', ...planted };
    writeFileSync(join(plugin, `locales/${tag}.json`), JSON.stringify(catalogue));
  }
  expect(run('--check')).toEqual({
    exitCode: 1,
    lines: [
      'miles/locales/de.json: broken: "{count} miles": it has {anzahl}, which the English lacks',
      'miles/locales/ja.json: missing: "Odometer"',
      '1 missing, 1 broken, 0 stale.',
    ],
  });
});

test('a project that adds a language gets the game’s messages to translate, and its plugin gets its own', () => {
  const { root, plugin, run } = ownProject(`t('Odometer');`);
  run('--add', 'IT');
  const read = (folder: string): unknown => JSON.parse(readFileSync(join(folder, 'locales/it.json'), 'utf8'));
  expect(read(root)).toMatchObject({ Settings: '', Cancel: '' });
  expect(read(plugin)).toEqual({ Odometer: '' });
  expect(languagesOf(root)).toContain('it');
});

test('a message that several packages use is translated alike in each, since a build has room for one', () => {
  const folders = foldersWithWords(choosePlugins(project));
  const differing = languagesOf(project.root).flatMap((tag) => {
    const entries = folders.flatMap((folder) => [...readCatalogue(folder, tag)]);
    const last = new Map(entries);
    return entries.filter(([english, words]) => last.get(english) !== words).map(([english]) => `${tag}: ${english}`);
  });
  expect(differing, 'Correct each copy, or tell two meanings apart with tIn').toEqual([]);
});
