import { defineServerPlugin, type ServerPlugin } from '@fourship/core/server';
import { headlessHangar } from '../contract/index.ts';

/** Lends the shop and the ledger to subcommands. */
const plugin: ServerPlugin = defineServerPlugin({
  id: 'hangar',
  core: { min: 2 },
  provides: [headlessHangar.provide(() => () => import('./headless.ts'))],
});

export default plugin;
