import { defineConsolePlugin, type ConsolePlugin } from '@fourship/core/console';
import { tableGuides } from '@fourship/kit/console';
import { stockArt } from '../view/art/stock-art.ts';
import { GUIDES } from './guides.ts';

/** How the console shows survival's tables, and how bots try a row that has changed. */
const plugin: ConsolePlugin = defineConsolePlugin({
  id: 'survival',
  core: { min: 2 },
  provides: [...stockArt, tableGuides.fill(...GUIDES)],
});

export default plugin;
