import { couch } from '@fourship/core/view';
import { expect, test, vi } from 'vitest';
import { createTestHost } from '../view.fixture.ts';
import { DIFFICULTY_KEY, launch } from './launch.ts';

test.each([
  ['mission', undefined, '', { difficulty: 'normal' }],
  ['endless', 'hard', '', { difficulty: 'hard' }],
  ['swarm', 'hard', 'difficulty=easy', { difficulty: 'easy' }],
  ['mission', 'nightmare', '', { difficulty: 'normal' }],
  ['practice', 'hard', '', {}],
])('%s, with %s stored and the address "?%s", starts with %j', async (scenario, stored, address, options) => {
  const start = vi.fn();
  const { host } = createTestHost([couch.provide(() => ({ start }) as never)], new Map([[DIFFICULTY_KEY, stored]]));
  const query = new URLSearchParams(address);
  await launch(host, scenario, query);
  expect(start).toHaveBeenCalledExactlyOnceWith({ scenario, options, query });
});
