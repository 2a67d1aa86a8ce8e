import type { Host } from '@fourship/core/sim';
import { defineViewPlugin, serverAddress, type ViewPlugin } from '@fourship/core/view';
import { signal } from '@fourship/kit/sim';
import { inputSources, menuPanels } from '@fourship/kit/view';
import { gatheredPhones } from './gathered-phones.ts';

/** Offers phones as pads, wherever the game has a server. Without one, nothing more of it is loaded. */
const plugin: ViewPlugin = defineViewPlugin({
  id: 'phone-pads',
  core: { min: 2 },
  provides: [
    gatheredPhones.provide(() => signal(undefined)),
    inputSources.fill({
      id: 'phones',
      async start(host, hub) {
        const { url } = host.get(serverAddress);
        if (url === undefined) return;
        const { startPhones } = await import('./start-phones.ts');
        host.get(gatheredPhones).value = startPhones(host, hub, url);
      },
    }),
    menuPanels.fill({
      id: 'phones',
      menus: ['title', 'play', 'pause'],
      when: (host: Host) => host.get(serverAddress).url !== undefined,
      load: () => import('./panel.tsx'),
    }),
  ],
});

export default plugin;
