import { findFaults, watchAda } from './support/hotseat-leaks.ts';
import { expect, test } from './support/test.ts';

test('nothing that one seat has hidden changes the next seat’s pixels, DOM or sounds', async ({ browser, server }) => {
  const first = await watchAda(browser, server.url, 0);
  const second = await watchAda(browser, server.url, 1);
  expect(second.dom).toEqual(first.dom);
  expect(second.sounds).toEqual(first.sounds);
  expect(findFaults(first, second)).toEqual([]);
});
