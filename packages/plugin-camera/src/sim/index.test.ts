import { createSetup } from '@fourship/core/sim';
import { checkConformance } from '@fourship/core/testing';
import survival from '@fourship/plugin-survival/sim';
import { expect, test } from 'vitest';
import camera from './index.ts';

test('the camera is no part of a setup, even when it is tuned', () => {
  const request = { seed: 1, scenario: 'mission' };
  const tuned = createSetup([survival, camera], { ...request, tunables: { 'Camera.MIN_ZOOM': 0.5 } });
  expect(tuned).toEqual(createSetup([survival], request));
});

test('the plugin conforms', () => {
  expect(checkConformance([survival, camera], { scenario: 'mission', crew: [{}, {}], ticks: 120 })).toEqual([]);
});
