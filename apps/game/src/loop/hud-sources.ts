import type { Host } from '@fourship/core/sim';
import { hudWidgets } from '@fourship/core/view';
import { gameRegions } from './hud-regions.ts';
import type { LayerSource } from './layers.ts';

/** The HUD widgets as layers. A widget is in the page only while it is shown, so a hidden one leaves no trace. */
export function hudSources(host: Host): LayerSource[] {
  return host.owned(hudWidgets).map(({ plugin, value: { id, when, late, load } }, index) => ({
    plugin,
    when,
    late,
    load,
    inBackdrop: false,
    async make() {
      const { default: create } = await load();
      const regions = host.get(gameRegions);
      const root = document.createElement('div');
      root.dataset.widget = id;
      root.style.zIndex = `${index}`;
      regions.show(root, true);
      try {
        const widget = create(host, root);
        return {
          listeners: widget.listeners,
          reset(moment) {
            regions.show(root, true);
            widget.reset?.(moment);
          },
          draw: (moment) => widget.draw?.(moment),
          hide() {
            regions.show(root, false);
            widget.hide?.();
          },
        };
      } finally {
        regions.show(root, false);
      }
    },
  }));
}
