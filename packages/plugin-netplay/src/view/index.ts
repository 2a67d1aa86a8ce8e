import { build, type Host } from '@fourship/core/sim';
import { defineViewPlugin, hudWidgets, launchers, menuEntries, shell, type ViewPlugin } from '@fourship/core/view';
import { composeSlot, roomModes, msg } from '@fourship/kit/sim';
import { roomKey } from '@fourship/kit/view';
import { roomOfRun, type RunRoom } from './room-of-run.ts';

/** Adds Online to the title screen. Nothing else of it, the Colyseus SDK least of all, loads until it is chosen. */
const plugin: ViewPlugin = defineViewPlugin({
  id: 'netplay',
  core: { min: 2 },
  provides: [
    launchers.fill({
      id: 'online',
      label: msg('Online'),
      description: msg('Open a private room, or join a friend with their code.'),
      order: 40,
      group: 'together',
      parameter: 'room',
      scenarios: (host) =>
        composeSlot(host.get(build).sim, roomModes)
          .all(roomModes)
          .map(({ scenario }) => scenario),
      load: () => import('./launch.ts'),
    }),
    roomKey.provide(() => (run) => roomOfRun.get(run)?.client.connection.destination.browser),
    hudWidgets.fill({ id: 'link-status', when: (run) => roomOfRun.has(run), load: () => import('./link-status.ts') }),
    menuEntries.fill(
      ...(['pause', 'results'] as const).map((menu) => ({
        menu,
        label: msg('Room'),
        order: 10,
        // A spectator's results have this as their first button already.
        when: (host: Host) =>
          roomOf(host) !== undefined && !(menu === 'results' && roomOf(host)?.client.mirror?.slots.length === 0),
        activate: (host: Host) => roomOf(host)?.openLobby(),
      })),
    ),
  ],
});

function roomOf(host: Host): RunRoom | undefined {
  const run = host.get(shell).driver?.run;
  return run && roomOfRun.get(run);
}

export default plugin;
