import { showWarning, type Warning } from '@fourship/kit/view/sound';
import { expect, test } from 'vitest';
import { field } from '../../contract/index.ts';
import { show } from '../view.fixture.ts';
import createSoundLayer from './sound-layer.ts';

/** The warnings while a ram charges a pilot who sits at the origin. */
async function warningsSeenFrom(cameraX: number, backdrop = false) {
  const warnings: Warning[] = [];
  const viewProvides = [showWarning.provide(() => (warning) => void warnings.push(warning))];
  const { run, play, stage } = await show(createSoundLayer, { viewProvides, backdrop });
  Object.assign(stage.pose, { x: cameraX });
  const { spawn, enemies } = run.get(field);
  enemies.hp[spawn('ram', -200, 0)] = 10_000;
  play(240);
  return [...new Set(warnings.map(({ words, from }) => (from ? `${words}, out of view` : words)))];
}

test('an attack is put into words only when it is out of view and within earshot, and a hit always is', async () => {
  expect(await warningsSeenFrom(0)).toEqual(['Ship hit']);
  expect(await warningsSeenFrom(600)).toEqual(['Attack coming, out of view', 'Ship hit']);
  expect(await warningsSeenFrom(3000)).toEqual(['Ship hit, out of view']);
});

test('the bots behind the title warn of nothing', async () => {
  expect(await warningsSeenFrom(600, true)).toEqual([]);
});
