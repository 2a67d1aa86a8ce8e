import { defineServerPlugin, migrations, routes, subcommands, type ServerPlugin } from '@fourship/core/server';
import { roomReferee } from '@fourship/kit/server';
import { nameFilter } from '../contract/index.ts';
import { addBoardsCommand } from './cli/command.ts';
import { provers } from './proof/prover.ts';
import { refereeing, withBoards } from './refereeing.ts';

/** The boards' routes, tables and queue, their part in rooms, and `fourship boards`. */
const plugin: ServerPlugin = defineServerPlugin({
  id: 'boards',
  core: { min: 2 },
  provides: [
    nameFilter.provide(() => async (name) => (await import('./stock-name-filter.ts')).isClean(name)),
    provers.provide(() => async (host) => (await import('./proof/worker-prover.ts')).createWorkerProver(host)),
    refereeing.provide(() => ({})),
    roomReferee.wrap(withBoards),
    migrations.fill({ load: () => import('./store/migrations.ts') }),
    // A board is pinned from the live values, which are read when their routes start.
    routes.fillAt({ after: ['liveops'] }, { load: () => import('./start.ts') }),
    subcommands.fill(addBoardsCommand),
  ],
});

export default plugin;
