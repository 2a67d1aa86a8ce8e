import type { Host } from '@fourship/core/sim';
import { defineViewPlugin, hudWidgets, launchers, menuEntries, shell, type ViewPlugin } from '@fourship/core/view';
import type { Visit } from './visit.ts';
import { visits } from './visits.ts';

/** Adds Online to the title screen. Nothing else of it, the Colyseus SDK least of all, loads until it is chosen. */
const plugin: ViewPlugin = defineViewPlugin({
  id: 'netplay',
  provides: [
    launchers.fill({
      id: 'online',
      label: 'Online',
      description: 'Open a private room, or join a friend with their code.',
      order: 40,
      parameter: 'room',
      load: () => import('./launch.ts'),
    }),
    hudWidgets.fill({ id: 'link-status', when: (run) => visits.has(run), load: () => import('./link-status.ts') }),
    menuEntries.fill(
      ...(['pause', 'results'] as const).map((menu) => ({
        menu,
        label: 'Room',
        order: 10,
        when: (host: Host) => visitOf(host) !== undefined,
        activate: (host: Host) => visitOf(host)?.openLobby(),
      })),
    ),
  ],
});

function visitOf(host: Host): Visit | undefined {
  const run = host.get(shell).driver?.run;
  return run && visits.get(run);
}

export default plugin;
