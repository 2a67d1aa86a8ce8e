import { writeFileSync } from 'node:fs';
import { findFaults, watchAda } from './support/hotseat-leaks.ts';
import { expect, test } from './support/test.ts';

test('nothing that one seat has hidden changes the next seat’s pixels, DOM or sounds', async ({ browser, server }) => {
  const first = await watchAda(browser, server.url, 0);
  const second = await watchAda(browser, server.url, 1);
  // Kept in test-results, to show where a leak is.
  for (const [match, { pixels }] of [first, second].entries()) {
    pixels.forEach((png, look) => writeFileSync(test.info().outputPath(`look-${look}-match-${match}.png`), png));
  }
  expect(second.dom).toEqual(first.dom);
  expect(second.sounds).toEqual(first.sounds);
  expect(findFaults(first, second)).toEqual([]);
});

test('the leak test fails when the fog is off', async ({ browser, server }) => {
  const first = await watchAda(browser, server.url, 0, { fog: false });
  const second = await watchAda(browser, server.url, 1, { fog: false });
  expect(findFaults(first, second)).toEqual(expect.arrayContaining(['the pixels differ', 'the DOM differs']));
});

test('the leak test fails on blank frames, though they are equal', async ({ browser, server }) => {
  const blank = await watchAda(browser, server.url, 0, { blank: true });
  expect(findFaults(blank, blank)).toEqual(['the frames are blank']);
});
