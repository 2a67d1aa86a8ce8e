import { defineViewPlugin, hudWidgets, type ViewPlugin } from '@fourship/core/view';

/** Bars, weapon rows, tags, radar and insets. */
const hud: ViewPlugin = defineViewPlugin({
  id: 'hud',
  core: { min: 2 },
  requires: ['survival'],
  provides: [hudWidgets.fill({ id: 'hud.main', load: () => import('./hud.ts') })],
});

export default hud;
