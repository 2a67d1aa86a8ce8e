import { startTrial } from '@fourship/core/sim';
import survival from '@fourship/plugin-survival/sim';
import { expect, test } from 'vitest';
import { flyApart } from '../sim/fly-apart.ts';
import tether from '../sim/index.ts';
import { findStrains } from './strains.ts';

test.each([
  [200, []],
  [300, [0.5, 0.5]],
  [500, [1, 1]],
])('two pilots who are each %i from their centre show the strain %j', (distance, tensions) => {
  const { run } = startTrial([survival, tether], flyApart, 1);
  run.pilots.present.forEach((pilot, index) => Object.assign(pilot, { x: index * 2 * distance, y: 0 }));
  expect(findStrains({ run, positionOf: (pilot) => pilot }).map(({ tension }) => tension)).toEqual(tensions);
});
