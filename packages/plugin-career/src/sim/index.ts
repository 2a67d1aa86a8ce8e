import { definePlugin, type SimPlugin } from '@fourship/core/sim';
import { goals, paints } from '../contract/index.ts';
import { GOALS } from './goals/index.ts';
import { PAINTS } from './paints.ts';
import { repaint, wearPaint, wornPaints } from './worn-paints.ts';

/** The goals and the paints. Goals are judged from outside a run, which only knows who wears which paint. */
const plugin: SimPlugin = definePlugin({
  id: 'career',
  core: { min: 2 },
  revision: 1,
  requires: ['survival'],
  content: [goals, paints],
  state: [wornPaints],
  commands: [repaint],
  crew: wearPaint,
  provides: [goals.fill(...GOALS), paints.fill(...PAINTS)],
});

export default plugin;
