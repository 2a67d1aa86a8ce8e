import type { Host } from '@fourship/core/sim';
import { hudWidgets } from '@fourship/core/view';
import type { LayerSource } from './layers.ts';

/** The HUD widgets as layers. A widget's root is in the page only while it is shown, so a hidden one leaves no trace. */
export function hudSources(host: Host, container: HTMLElement): LayerSource[] {
  return host.owned(hudWidgets).map(({ plugin, value: { id, when, load } }, index) => ({
    plugin,
    when,
    inBackdrop: false,
    async make() {
      const { default: create } = await load();
      const root = container.appendChild(document.createElement('div'));
      root.dataset.widget = id;
      root.style.zIndex = `${index}`;
      try {
        const widget = create(host, root);
        return {
          listeners: widget.listeners,
          reset(moment) {
            if (!root.isConnected) container.append(root);
            widget.reset?.(moment);
          },
          draw: (moment) => widget.draw?.(moment),
          hide() {
            root.remove();
            widget.hide?.();
          },
        };
      } finally {
        root.remove();
      }
    },
  }));
}
