import { expect, test } from 'vitest';
import { scrub } from './scrub.ts';

test.each([
  ['Failed to fetch http://10.0.0.2:4444/?room=WXYZ now', 'Failed to fetch <address> now'],
  ['No route to 192.168.1.7:4444, [fe80::1c2:3] or ::1', 'No route to <address>, [<address>] or <address>'],
  ['Bad mail: a.b+c@example.org', 'Bad mail: <address>'],
  ['"holiday.fsreplay" is damaged\n\0here', '"…" is damaged here'],
  ['ADA KING, ada, Zoë (1) and wxyz are in Canada', '<private>, <private>, <private> and <private> are in Canada'],
  ["Cannot read properties of undefined (reading 'hp') at 12:30:45", undefined],
])('%j', (message, scrubbed = message) => {
  expect(scrub(message, ['', 'Ada', 'Ada King', 'Zoë (1)', 'WXYZ'])).toBe(scrubbed);
});
