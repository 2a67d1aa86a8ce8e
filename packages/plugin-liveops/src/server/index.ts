import { defineServerPlugin, migrations, routes, subcommands, type ServerPlugin } from '@fourship/core/server';
import { tunableSource } from '@fourship/core/sim';
import { createCell } from '../shared/cell.ts';
import { NO_OVERRIDES } from '../shared/overrides.ts';
import { addTunablesCommand } from './cli/command.ts';
import { live } from './live.ts';

/** The routes and tables of live tunables and run reports, and `fourship tunables`. */
const plugin: ServerPlugin = defineServerPlugin({
  id: 'liveops',
  provides: [
    live.provide(() => createCell(NO_OVERRIDES)),
    tunableSource.provide((host) => host.get(live)),
    migrations.fill({ load: () => import('./store/migrations.ts') }),
    routes.fill({ load: () => import('./start.ts') }),
    subcommands.fill(addTunablesCommand),
  ],
});

export default plugin;
