import type { Host } from '@fourship/core/sim';
import { controlAssists, type Bindings, type ControlAssist, type InputDevice } from '@fourship/kit/view';
import { pluginFaults } from '../loop/plugin-faults.ts';

/** Gives a device's default bindings, as the assists lay them out for whoever holds it. */
export type LayOut = (stock: Bindings, device: InputDevice) => Bindings;

/** Every plugin's assists as one. A plugin whose assist throws is switched off, and the controls are as they were. */
export function combineAssists(host: Host): Required<ControlAssist> {
  const [faults, givers] = [host.get(pluginFaults), host.owned(controlAssists)];
  const through = <T>(first: T, change: (assist: ControlAssist, value: T) => T | undefined): T =>
    givers.reduce(
      (value, { plugin, value: inForce }) =>
        faults.guard(plugin, () => inForce(host).reduce((now, assist) => change(assist, now) ?? now, value)) ?? value,
      first,
    );
  return {
    bindings: (stock, holder) => through(stock, (assist, now) => assist.bindings?.(now, holder)),
    input: (input, flyer) => through(input, (assist, now) => assist.input?.(now, flyer)),
    hint: (action, holder) => through<string | undefined>(undefined, (assist) => assist.hint?.(action, holder)),
  };
}
