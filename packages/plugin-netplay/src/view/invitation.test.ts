import { expect, test } from 'vitest';
import { invitationTo } from './invitation.ts';

const LOOPBACK = 'http://127.0.0.1:4444/';

test.each([
  ['on loopback alone', `${LOOPBACK}?debug#x`, LOOPBACK, undefined, LOOPBACK, false],
  ['on localhost', 'http://localhost:4444/', 'http://localhost:4444/', undefined, 'http://localhost:4444/', false],
  ['with --lan', LOOPBACK, LOOPBACK, 'http://192.168.1.20:4444/', 'http://192.168.1.20:4444/', true],
  ['with --public-url', LOOPBACK, LOOPBACK, 'https://example.org/play/', 'https://example.org/play/', true],
  ['through a tunnel', 'https://t.example/', 'https://t.example/', undefined, 'https://t.example/', true],
  [
    'on a static site',
    'https://s.example/a/',
    'https://r.example/',
    'https://r.example/',
    'https://s.example/a/',
    true,
  ],
])('%s, an invitation uses the right address', (_, page, server, publicUrl, base, shareable) => {
  const link = `${base}?room=CDF347`;
  expect(invitationTo('CDF347', { page, server, publicUrl })).toEqual({
    link,
    watchLink: `${link}&watch=1`,
    shareable,
  });
});
