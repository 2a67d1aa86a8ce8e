import { definePlugin, type SimPlugin } from '@fourship/core/sim';
import { margin, minZoom, zoomRate } from './tunables.ts';

/** Declares the camera's tunables where the server and console can list them. It takes no part in any run. */
const camera: SimPlugin = definePlugin({
  id: 'camera',
  core: { min: 2 },
  revision: 1,
  tunables: [margin, minZoom, zoomRate],
});

export default camera;
