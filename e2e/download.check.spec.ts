import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { allCode } from './support/builds.ts';
import { allowStepping } from './support/frames.ts';
import { screenReady, stepFrames, waitForState } from './support/game.ts';
import { fromTitle } from './support/menus.ts';
import { DIST } from './support/server.ts';
import { expect, test } from './support/test.ts';

/** Gzipped: what the early title, the menus and a first flight each wait for, counted from the start. */
const BUDGETS_KB = { early: 15, menus: 280, flight: 560 };
/** Each file that a page learns of late is another round trip. */
const MOST_FILES = 20;
/** Text that only the code of each feature that loads on first use has. */
const LOADED_LATER = {
  online: 'colyseus',
  hotseat: 'handoff',
  'the replay viewer': 'Take over',
  'the belt': 'belt-dust',
  'the derelict': 'bulkheads',
  'the nebula': 'nebula-gas',
  'the star': 'star-well',
  bloom: 'bloomMerge',
  glTF: 'inverseBindMatrices',
};

test('the download before the first flight is within budget, and is served compressed and for good', async ({
  page,
  server,
}) => {
  const responses = new Map<string, Record<string, string>>();
  page.on('response', (response) => responses.set(response.url(), response.headers()));
  await allowStepping(page);
  // No frame waits for the glow, which is fetched after the first.
  await page.goto('/?debug&effects=off');
  await screenReady(page);
  await fromTitle(page, 'Mission');
  // Frame by frame, since what a run can do without for its first seconds is fetched after those.
  await page.evaluate(() => (window.timeStands = true));
  await waitForState(page, ({ screen, pilots }) => screen === null && pilots.length === 1);
  await expect.poll(async () => (await stepFrames(page, 5)).tick).toBeGreaterThanOrEqual(10);

  const fetched = [...responses].filter(([url]) => url.startsWith('http'));
  expect(fetched.filter(([url]) => !url.startsWith(server.url))).toEqual([]);
  const assets = fetched
    .map(([url, headers]) => ({ path: new URL(url).pathname, headers }))
    .filter(({ path }) => path.startsWith('/assets/'));
  const files = ['index.html', ...assets.map(({ path }) => path)].map((path) => readFileSync(join(DIST, 'game', path)));
  const weigh = (parts: Buffer[]) => parts.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0) / 1000;
  const named = (pattern: RegExp) => files.filter((_, at) => at === 0 || pattern.test(assets[at - 1].path));
  const kilobytes = {
    early: weigh(named(/\/(early-title-|rolldown-runtime-|index-.*css)/)),
    menus: weigh(named(/\/(early-title|rolldown-runtime|libraries|index|title)-/)),
    flight: weigh(files),
  };
  console.log(`Gzipped kB, in ${files.length} files:`, kilobytes);
  for (const stage of ['early', 'menus', 'flight'] as const) {
    expect(kilobytes[stage], stage).toBeGreaterThan(BUDGETS_KB[stage] / 2);
    expect(kilobytes[stage], stage).toBeLessThan(BUDGETS_KB[stage]);
  }
  expect(files.length).toBeLessThanOrEqual(MOST_FILES);

  const code = files.join('\n');
  const everything = allCode(DIST);
  for (const [feature, text] of Object.entries(LOADED_LATER)) {
    expect([code.includes(text), everything.includes(text)], feature).toEqual([false, true]);
  }
  for (const [index, { path, headers }] of assets.entries()) {
    expect(headers['cache-control'], path).toContain('immutable');
    if (path.endsWith('.js') && files[index + 1].length > 2000)
      expect(headers['content-encoding'], path).toMatch(/br|gzip/);
  }
});
