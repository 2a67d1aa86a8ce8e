import { createSetup } from '@fourship/core/sim';
import survival from '@fourship/plugin-survival/sim';
import { expect, test } from 'vitest';
import camera from './index.ts';

const request = { seed: 1, scenario: 'mission' };

test('the camera is no part of a setup, even when it is tuned', () => {
  const tuned = createSetup([survival, camera], { ...request, tunables: { 'Camera.MIN_ZOOM': 0.5 } });
  expect(tuned).toEqual(createSetup([survival], request));
});

test('its tunables are checked like any others', () => {
  expect(() => createSetup([survival, camera], { ...request, tunables: { 'Camera.MIN_ZOOM': 0.9 } })).toThrow(
    'Camera.MIN_ZOOM must be a number from 0.5 to 0.7',
  );
});
