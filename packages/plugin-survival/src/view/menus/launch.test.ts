import { couch } from '@fourship/core/view';
import { startTestGame } from '@fourship/kit/testing';
import { expect, test, vi } from 'vitest';
import survival from '../../sim/index.ts';
import { DIFFICULTY_KEY, launch } from './launch.ts';

test.each([
  ['mission', undefined, '', { difficulty: 'normal' }],
  ['endless', 'hard', '', { difficulty: 'hard' }],
  ['swarm', 'hard', 'difficulty=easy', { difficulty: 'easy' }],
  ['mission', 'nightmare', '', { difficulty: 'normal' }],
  ['practice', 'hard', '', {}],
])('%s, with %s stored and the address "?%s", starts with %j', async (scenario, stored, address, options) => {
  const { host } = await startTestGame({ sim: [survival], saved: { [DIFFICULTY_KEY]: stored } });
  const start = vi.spyOn(host.get(couch), 'start');
  const query = new URLSearchParams(address);
  await launch(host, scenario, query);
  expect(start).toHaveBeenCalledExactlyOnceWith({ scenario, options, query });
});
