import { createHost } from '@fourship/core/sim';
import { stage, type Moment } from '@fourship/core/view';
import { expect, test } from 'vitest';
import { createTestStage } from '../testing/stage/index.ts';
import { backdropShift } from './backdrop-shift.ts';
import { fixedCamera } from './fixed-camera.ts';

test.each([
  { width: 390, height: 844 },
  { width: 768, height: 1024 },
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
])('behind the title, the whole area is in a view of $width by $height', async (view) => {
  const { default: create } = await fixedCamera({ width: 1000, height: 1000 })();
  const camera = create(createHost([], [stage.provide(() => Object.assign(createTestStage(), { view }))]));
  const [pose, shift] = [{ x: 0, y: 0, zoom: 1 }, backdropShift(view)];
  camera.frame({ backdrop: true } as Moment, pose, true);
  const reach = (centre: number, moved: number) => Math.round(Math.abs(centre * pose.zoom + moved) + 500 * pose.zoom);
  expect(reach(pose.x, shift.x)).toBeLessThanOrEqual(view.width / 2);
  expect(reach(pose.y, shift.y)).toBeLessThanOrEqual(view.height / 2);
});
