import { cameras, defineViewPlugin, type ViewPlugin } from '@fourship/core/view';

/** Frames the pilots of this screen. */
const cameraView: ViewPlugin = defineViewPlugin({
  id: 'camera',
  core: { min: 2 },
  provides: [
    cameras.fill({ id: 'camera.group', priority: -1, load: () => import(/* preload: flight */ './group-camera.ts') }),
  ],
});

export default cameraView;
