import { flyTrial, type FlyTrial } from '@fourship/core/console';
import { createHost } from '@fourship/core/sim';
import { sampleTrial } from '@fourship/kit/console';
import { expect, test } from 'vitest';
import { drift, toy } from '../../shared/toy.fixture.ts';
import { compare, sampleTicks } from './compare.ts';
import { measuresOf } from './measures.ts';
import { createPreviewer } from './previewer.ts';

function previewerOn(plugin = toy) {
  const fly: FlyTrial = async (request, signal) => {
    await Promise.resolve();
    signal.throwIfAborted();
    return sampleTrial([plugin], request);
  };
  return createPreviewer(createHost([], [flyTrial.provide(() => fly)]));
}
const atSpeed = (speed: number) => ({ trials: [drift], seeds: 4, live: {}, draft: { 'Toy.SPEED': speed } });

test('a preview flies the same seeds on both sides, and shows what the draft does', async () => {
  const previewer = previewerOn();
  await previewer.start(atSpeed(1));
  const { state, runsFlown, flown } = previewer.latest.value!;
  expect([state, runsFlown, flown[0].pairs.map(({ seed }) => seed)]).toEqual(['done', 8, [1, 2, 3, 4]]);
  const spread = measuresOf([]).find(({ title }) => title === 'Spread')!;
  expect(compare(spread, flown[0].pairs, sampleTicks(drift.ticks).ticks)).toMatchObject({
    change: -60,
    verdict: 'Lower',
  });
});

test('a draft that breaks an invariant is caught, and the live values are not blamed', async () => {
  const previewer = previewerOn();
  await previewer.start(atSpeed(10));
  const [{ live, draft }] = previewer.latest.value!.flown[0].pairs;
  expect([live.failures, draft.failures]).toEqual([[], ['tick 60: P1 is out of the arena']]);
});

test('a run that throws is a failure of that run, not of the preview', async () => {
  const previewer = previewerOn({ ...toy, start: () => JSON.parse('') });
  await previewer.start(atSpeed(1));
  expect(previewer.latest.value!.flown[0].pairs[0].draft.failures).toEqual([expect.stringContaining('the run threw')]);
});

test('a cancelled preview shows nothing half done, and does not disturb the next', async () => {
  const previewer = previewerOn();
  const first = previewer.start(atSpeed(1));
  previewer.cancel();
  await first;
  expect(previewer.latest.value).toMatchObject({ state: 'cancelled', flown: [] });
  await Promise.all([previewer.start(atSpeed(3)), previewer.start(atSpeed(4))]);
  expect(previewer.latest.value).toMatchObject({ state: 'done', runsFlown: 8, request: atSpeed(4) });
});
