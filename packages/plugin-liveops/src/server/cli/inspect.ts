import { terminal } from '@fourship/core/server';
import { build, FourshipError, tunablesOf, type Host, type Tunable } from '@fourship/core/sim';
import { inColumns } from './in-columns.ts';
import { createProber } from './prober.ts';

function asJson({ trial, integer = false, viewOnly = false, ...declared }: Tunable): object {
  return { ...declared, integer, viewOnly };
}

/** `fourship tunables list`. */
export function list(host: Host, json: boolean | undefined): void {
  const tunables = tunablesOf(host.get(build).sim);
  const rows = tunables.map(({ key, default: value, min, max, unit, label }) =>
    [key, value, `${min} to ${max}`, unit, label].map(String),
  );
  const text = inColumns([['KEY', 'DEFAULT', 'BOUNDS', 'UNIT', 'LABEL'], ...rows]);
  host.get(terminal).result(json, tunables.map(asJson), text);
}

/** `fourship tunables probe`. It fails on a simulation tunable that changes nothing. `live` is null for one that is only drawn. */
export function probe(host: Host, keys: readonly string[], json: boolean | undefined): void {
  const { sim } = host.get(build);
  const output = host.get(terminal);
  const all = tunablesOf(sim);
  const unknown = keys.find((wanted) => !all.some(({ key }) => key === wanted));
  if (unknown !== undefined) throw new FourshipError(`${unknown} is not a tunable in this build.`);

  const chosen = all.filter(({ key }) => keys.length === 0 || keys.includes(key));
  const simulated = chosen.filter(({ viewOnly }) => !viewOnly);
  const drawn = chosen.filter(({ viewOnly }) => viewOnly).map(({ key }) => key);
  if (keys.length > 0 && simulated.length === 0) {
    throw new FourshipError(`Bots cannot see the picture, so there is nothing to probe in ${drawn.join(', ')}.`);
  }

  const changesRun = createProber(sim);
  const dead = simulated.filter((tunable, index) => {
    const live = changesRun(tunable);
    output.progress(`${index + 1}/${simulated.length}  ${tunable.key} ${live ? 'changes the run' : 'CHANGES NOTHING'}`);
    return !live;
  });
  const lines = [
    ...dead.map(({ key }) => `${key} changes nothing: use it, or give it a trial that exercises it.`),
    `${simulated.length - dead.length} of ${simulated.length} simulation tunables change their run.`,
    ...(drawn.length > 0 ? [`Not probed, since bots cannot see the picture: ${drawn.join(', ')}.`] : []),
  ];
  const listed = chosen.map((tunable) => ({
    ...asJson(tunable),
    live: tunable.viewOnly ? null : !dead.includes(tunable),
  }));
  output.result(json, listed, lines.join('\n'));
  if (dead.length > 0) output.failCheck();
}
