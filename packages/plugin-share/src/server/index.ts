import { defineServerPlugin, migrations, routes, type ServerPlugin } from '@fourship/core/server';

/** Keeps shared runs, and gives their links a preview. */
const plugin: ServerPlugin = defineServerPlugin({
  id: 'share',
  core: { min: 2 },
  provides: [
    migrations.fill({ load: () => import('./migrations.ts') }),
    routes.fill({ load: () => import('./routes.ts') }),
  ],
});

export default plugin;
