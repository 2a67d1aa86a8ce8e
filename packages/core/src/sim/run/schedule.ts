import { FourshipError } from '../errors.ts';
import { orderByNeeds, sortedById } from '../host/order.ts';
import { indexByKey } from '../host/plugins.ts';
import type { SimPlugin } from '../plugin.ts';
import type { TickContext } from './context.ts';

/** The phases of a tick, in order. */
export const PHASES = [
  'commands',
  'move',
  'constrain',
  'warp',
  'spawn',
  'steer',
  'fire',
  'collide',
  'collect',
  'settle',
] as const;

/** One of `PHASES`. `move`, `constrain` and `warp` are predicted, so they write only per-pilot and `predicted` state. */
export type Phase = (typeof PHASES)[number];

/** One rule, run once a tick. */
export interface System {
  /** Unique within its plugin. Others know it as `plugin.id`. */
  readonly id: string;
  readonly phase: Phase;
  /** Systems of the same phase, by `id` in this plugin or `plugin.id` in another. Absent ones are ignored. */
  readonly before?: readonly string[];
  readonly after?: readonly string[];
  /** The first of its plugin's revisions in which it runs. */
  readonly since?: number;
  /** The first revision in which it no longer runs. Its successor may have the same id. */
  readonly until?: number;
  readonly run: (context: TickContext) => void;
}

/** A system whose `id` has its plugin's in front. */
export interface ScheduledSystem extends System {
  readonly plugin: string;
}

/** Orders every system by phase, then by `before` and `after`, then by id. `revisions` are a setup's. */
export function scheduleSystems(
  plugins: readonly SimPlugin[],
  revisions: Readonly<Partial<Record<string, number>>> = {},
): ScheduledSystem[] {
  const index = indexByKey(
    plugins,
    'system',
    ({ id: plugin, revision, systems }) =>
      systems
        ?.filter((system) => runsAt(revisions[plugin] ?? revision, system))
        .map((system) => qualify(plugin, system)),
    ({ id }) => id,
  );
  const systems = sortedById([...index.values()].map(({ item }) => item));
  return PHASES.flatMap((phase) =>
    orderByNeeds(
      systems.filter((system) => system.phase === phase),
      (system, other) => Boolean(system.after?.includes(other.id)) || Boolean(other.before?.includes(system.id)),
      (path) => `Systems in the ${phase} phase wait for each other (${path}): remove a "before" or an "after".`,
    ),
  );
}

function runsAt(revision: number, { since = 1, until = Infinity }: System): boolean {
  return revision >= since && revision < until;
}

function qualify(plugin: string, { id, phase, before, after, run }: System): ScheduledSystem {
  if (!PHASES.includes(phase)) {
    throw new FourshipError(`System "${plugin}.${id}" names the phase "${phase}": use one of ${PHASES.join(', ')}.`);
  }
  const inFull = (name: string): string => (name.includes('.') ? name : `${plugin}.${name}`);
  return { id: `${plugin}.${id}`, plugin, phase, before: before?.map(inFull), after: after?.map(inFull), run };
}
