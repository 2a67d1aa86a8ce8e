import { build, keysOf, switchesOff, type Host, type TunableValues } from '@fourship/core/sim';
import { useMemo } from 'preact/hooks';
import { rowsOff } from './consequences.ts';

/** `rowsOff`, which makes a setup of every mode, worked out again only when a switch changes. */
export function useRowsOff(host: Host, values: TunableValues): ReturnType<typeof rowsOff> {
  const { sim } = host.get(build);
  return useMemo(() => rowsOff(sim, keysOf(sim), values), [sim, switchesOff(values).join()]);
}
