import type { ContentRow, ContentTable } from '../content.ts';
import type { SimPlugin } from '../plugin.ts';
import { simulatesAnything } from '../setup.ts';
import type { TunableValues } from '../tunables.ts';
import type { LiveKey } from './live-keys.ts';
import { findUnplayable } from './playability.ts';
import { atOnce, type Steps } from './steps.ts';
import { switchesOff, switchKey } from './switches.ts';

/** Each costs a run of every mode to find, and the same few are asked for again and again. */
const VERDICTS_KEPT = 128;

interface Verdict {
  readonly fault?: string;
  /** The switches that have a part in it. The others stay off when a build has to leave some values out. */
  readonly blamed: readonly string[];
}

function* judge(plugins: readonly SimPlugin[], off: readonly string[]): Steps<Verdict> {
  const { fault, mode } = (yield* findUnplayable(plugins, off)) ?? {};
  if (fault === undefined) return { blamed: [] };
  const without = (key: string): string[] => off.filter((other) => other !== key);
  const blamed: string[] = [];
  for (const key of off) if ((yield* findUnplayable(plugins, without(key), mode))?.fault !== fault) blamed.push(key);
  return { fault, blamed: blamed.length > 0 ? blamed : off };
}

/** A plugin that only joins others' runs matters wherever its tunables do. */
function trialOf({ scenarios = [], tunables = [] }: SimPlugin): LiveKey['trial'] {
  return scenarios.length > 0 ? undefined : tunables.find(({ trial }) => trial)?.trial;
}

/** A switch for each mode, each plugin that takes part in runs, and each of these rows. */
export function switchKeys(
  plugins: readonly SimPlugin[],
  rows: readonly (readonly [ContentTable, ContentRow & { readonly name?: unknown; readonly description?: unknown }])[],
): LiveKey[] {
  const verdicts = new Map<string, Verdict>();

  function* verdictOn(values: TunableValues): Steps<Verdict> {
    const off = switchesOff(values);
    const verdict = verdicts.get(off.join()) ?? (yield* judge(plugins, off));
    if (verdicts.size > VERDICTS_KEPT) verdicts.clear();
    verdicts.set(off.join(), verdict);
    return verdict;
  }

  function switchOf(kind: string, id: string, label: unknown = id, description: unknown = ''): LiveKey {
    const key = switchKey(kind, id);
    return {
      key,
      label: String(label),
      description: String(description),
      group: kind,
      unit: '',
      default: 1,
      min: 0,
      max: 1,
      integer: true,
      nextRun: true,
      switches: { kind, id },
      prepare: verdictOn,
      rule(values) {
        const { fault, blamed } = atOnce(verdictOn(values));
        return blamed.includes(key) ? fault : undefined;
      },
    };
  }

  return [
    ...plugins.flatMap(({ scenarios = [] }) => scenarios).map(({ id, label }) => switchOf('mode', id, label)),
    ...plugins
      .filter(simulatesAnything)
      .map((plugin) => ({ ...switchOf('plugin', plugin.id), trial: trialOf(plugin) })),
    ...rows
      .filter(([table]) => !table.fixed)
      .map(([table, { id, name, description }]) => switchOf(table.key, id, name, description)),
  ];
}
