import { cameras, defineViewPlugin, type ViewPlugin } from '@fourship/core/view';

/** Frames the pilots of this screen. */
const cameraView: ViewPlugin = defineViewPlugin({
  id: 'camera',
  provides: [cameras.fill({ id: 'camera.group', load: () => import('./group-camera.ts') })],
});

export default cameraView;
