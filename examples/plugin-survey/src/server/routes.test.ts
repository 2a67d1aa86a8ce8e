import { startTestServer } from '@fourship/kit/testing/server';
import { expect, test } from 'vitest';
import survey from './index.ts';

test('answers are counted, and the counts outlast a restart', async () => {
  const first = await startTestServer({ server: [survey] });
  for (const answer of ['hard', 'fair', 'hard']) await first.request(`/api/survey/${answer}`, { method: 'POST' });
  await first.stop();
  const { signed } = await startTestServer({ server: [survey], data: first.data });
  expect(await (await signed('/api/survey')).json()).toEqual([
    { answer: 'fair', votes: 1 },
    { answer: 'hard', votes: 2 },
  ]);
});

test('an unknown answer is refused, and the counts need a token', async () => {
  const { request, signed } = await startTestServer({ server: [survey] });
  expect((await request('/api/survey/maybe', { method: 'POST' })).status).toBe(404);
  expect((await request('/api/survey')).status).toBe(401);
  expect(await (await signed('/api/survey')).json()).toEqual([]);
});
