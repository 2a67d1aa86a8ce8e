import { defineServerPlugin, migrations, routes, sockets, subcommands, type ServerPlugin } from '@fourship/core/server';
import { invitations, readinessChecks } from '@fourship/kit/server';
import { addBotsCommand } from './bots/command.ts';
import { startedRooms } from './started-rooms.ts';
import { unreadinessOfRooms } from './unreadiness.ts';

/** Hosts online rooms under `fourship serve`, and adds `fourship bots`. */
const plugin: ServerPlugin = defineServerPlugin({
  id: 'netplay',
  core: { min: 2 },
  provides: [
    startedRooms.provide(() => ({})),
    migrations.fill({ load: () => import('./store/migrations.ts') }),
    routes.fill({ load: () => import('./routes.ts') }),
    routes.fill({ load: () => import('./order-routes.ts') }),
    sockets.fill({ load: () => import('./hosting/host-rooms.ts') }),
    readinessChecks.fill(unreadinessOfRooms),
    invitations.fill('A friend: open an online room, and send them its link'),
    subcommands.fill(addBotsCommand),
  ],
});

export default plugin;
