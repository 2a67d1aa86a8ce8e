import { definePlugin, type SimPlugin } from '@fourship/core/sim';
import { called, calls, makeCalls } from './make-calls.ts';
import { wheels } from './wheel.ts';

/** Pings and fixed phrases. It reads the pilots and their inputs, and changes nothing but its own state. */
const plugin: SimPlugin = definePlugin({
  id: 'pings',
  core: { min: 2 },
  revision: 1,
  state: [wheels, calls],
  events: [called],
  systems: [{ id: 'make-calls', phase: 'settle', run: makeCalls }],
});

export default plugin;
