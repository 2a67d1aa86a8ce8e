import { defineServerPlugin, migrations, routes } from '@fourship/core/server';

export default defineServerPlugin({
  id: 'survey',
  core: { min: 2 },
  provides: [
    migrations.fill({ load: () => import('./migrations.ts') }),
    routes.fill({ load: () => import('./routes.ts') }),
  ],
});
