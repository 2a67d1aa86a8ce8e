import {
  defineServerPlugin,
  flightOptions,
  wholeNumber,
  type FlightOption,
  type FlightPlan,
  type ServerPlugin,
} from '@fourship/core/server';
import { LEVELS } from '../sim/levels.ts';

function chooseHeat(plan: FlightPlan, heat: unknown): void {
  if (typeof heat === 'number' && heat > 0)
    plan.request = { ...plan.request, options: { ...plan.request.options, heat } };
}

const heatFlag = (command: FlightOption['command']): FlightOption => ({
  command,
  declare: (flags) =>
    void flags.option('--heat <n>', `from 0 to ${LEVELS.length}`, wholeNumber('--heat', 0, LEVELS.length)),
  load: () => Promise.resolve({ default: (plan, flags) => chooseHeat(plan, flags.getOptionValue('heat')) }),
});

/** Adds `--heat` to `fourship sim` and `fourship soak`. */
const plugin: ServerPlugin = defineServerPlugin({
  id: 'heat',
  core: { min: 2 },
  provides: [flightOptions.fill(heatFlag('sim'), heatFlag('soak'))],
});

export default plugin;
