import { defineServerPlugin, migrations, routes, sockets, subcommands, type ServerPlugin } from '@fourship/core/server';
import { tunableSource } from '@fourship/core/sim';
import { operatorSources } from '@fourship/kit/server';
import { signal } from '@fourship/kit/sim';
import { NO_OVERRIDES } from '../shared/overrides.ts';
import { sourceOf } from '../shared/source-of.ts';
import { addTunablesCommand } from './cli/command.ts';
import { addOperatorsCommand } from './cli/operators-command.ts';
import { addContentCommand } from './cli/content-command.ts';
import { live, started } from './live.ts';

/** Live values, games' reports and operators: their routes, tables and subcommands. */
const plugin: ServerPlugin = defineServerPlugin({
  id: 'liveops',
  core: { min: 2 },
  provides: [
    live.provide(() => signal(NO_OVERRIDES)),
    started.provide(() => ({})),
    tunableSource.provide((host) => sourceOf(host.get(live))),
    migrations.fill({ load: () => import('./store/migrations.ts') }),
    routes.fill({ load: () => import('./start.ts') }),
    routes.fill({ load: () => import('./routes/operators.ts') }),
    sockets.fill({ load: () => import('./push.ts') }),
    operatorSources.fill({ load: () => import('./store/operators.ts') }),
    subcommands.fill(addOperatorsCommand),
    subcommands.fill(addTunablesCommand, addContentCommand),
  ],
});

export default plugin;
