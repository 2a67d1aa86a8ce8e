import {
  build,
  createRun,
  createSetup,
  originOf,
  tunableSource,
  keysFor,
  usableValues,
  type Host,
  type Run,
  type SetupRequest,
} from '@fourship/core/sim';

/** Starts a run with the live tunables. An override that this build lacks or refuses is left out. */
export function newRun({ get }: Pick<Host, 'get'>, request: Omit<SetupRequest, 'tunables'>): Run {
  const { sim } = get(build);
  const live = get(tunableSource).current();
  const tunables = usableValues(keysFor(sim, live.values), live.values);
  return createRun(sim, createSetup(sim, { ...request, tunables, origin: originOf(live) }));
}
