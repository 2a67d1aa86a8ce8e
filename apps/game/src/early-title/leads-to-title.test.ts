import { expect, test } from 'vitest';
import { leadsToTitle } from './leads-to-title.ts';

test.each(['', '?lang=de', '?utm_source=news&fbclid=1', '?debug&effects=off'])('"%s" opens the title', (address) => {
  expect(leadsToTitle(new URL(address, 'http://game.test/'))).toBe(true);
});

test.each(['?mode=mission', '?lang=de&room=ABCDE', '?regatta', '#profile=1'])('"%s" may go elsewhere', (address) => {
  expect(leadsToTitle(new URL(address, 'http://game.test/'))).toBe(false);
});
