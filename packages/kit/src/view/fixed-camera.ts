import type { Host, Lazy } from '@fourship/core/sim';
import { controls, stage, type Camera, type Size } from '@fourship/core/view';
import { backdropShift } from './backdrop-shift.ts';

/** On an upright screen, the most of its height by which the picture is lifted clear of thumbs. */
const THUMB_LIFT = 0.08;

/** The `load` of a camera that always shows the whole of an area centred on the origin, whatever the screen's shape. */
export function fixedCamera(area: Size): Lazy<(host: Host) => Camera> {
  const create = ({ get }: Host): Camera => ({
    frame({ backdrop }, pose) {
      const { width, height } = get(stage).view;
      pose.zoom = Math.min(width / area.width, height / area.height);
      const [spareX, spareY] = [(width / pose.zoom - area.width) / 2, (height / pose.zoom - area.height) / 2];
      if (backdrop) {
        // Takes back as much of the title's shift as would push the area off the screen.
        const shift = backdropShift({ width, height });
        pose.x = Math.max(0, -shift.x / pose.zoom - spareX);
        pose.y = Math.min(0, spareY - shift.y / pose.zoom);
      } else {
        pose.x = 0;
        pose.y = get(controls).deviceOf() === 'touch' ? Math.min(spareY, (THUMB_LIFT * height) / pose.zoom) : 0;
      }
    },
  });
  return () => Promise.resolve({ default: create });
}
