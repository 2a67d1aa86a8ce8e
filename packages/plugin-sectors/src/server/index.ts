import {
  defineServerPlugin,
  flightOptions,
  type FlightOption,
  type FlightPlan,
  type ServerPlugin,
} from '@fourship/core/server';
import { SECTORS } from '../sim/sectors.ts';

function chooseSector(plan: FlightPlan, sector: unknown): void {
  if (typeof sector === 'string') plan.request = { ...plan.request, options: { ...plan.request.options, sector } };
}

const sectorFlag = (command: FlightOption['command']): FlightOption => ({
  command,
  declare: (flags) => void flags.option('--sector <id>', `where to fly: ${SECTORS.map(({ id }) => id).join(', ')}`),
  load: () => Promise.resolve({ default: (plan, flags) => chooseSector(plan, flags.getOptionValue('sector')) }),
});

/** Adds `--sector` to `fourship sim` and `fourship soak`. */
const plugin: ServerPlugin = defineServerPlugin({
  id: 'sectors',
  core: { min: 2 },
  provides: [flightOptions.fill(sectorFlag('sim'), sectorFlag('soak'))],
});

export default plugin;
