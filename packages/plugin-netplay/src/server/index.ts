import { defineServerPlugin, migrations, routes, sockets, subcommands, type ServerPlugin } from '@fourship/core/server';
import { addBotsCommand } from './bots/command.ts';
import { frontDesk } from './front-desk.ts';

/** Hosts online rooms under `fourship serve`, and adds `fourship bots`. */
const plugin: ServerPlugin = defineServerPlugin({
  id: 'netplay',
  provides: [
    frontDesk.provide(() => ({})),
    migrations.fill({ load: () => import('./store/migrations.ts') }),
    routes.fill({ load: () => import('./routes.ts') }),
    sockets.fill({ load: () => import('./hosting/host-rooms.ts') }),
    subcommands.fill(addBotsCommand),
  ],
});

export default plugin;
