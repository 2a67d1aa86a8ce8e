import { FourshipError } from './errors.ts';
import { compareText } from './host/order.ts';
import { indexByKey } from './host/plugins.ts';
import { defineService, type Service } from './host/slots.ts';
import type { SimPlugin } from './plugin.ts';
import type { Trial } from './trials.ts';

/** A rule constant that can be changed without a new build. Validation, docs and controls derive from this. */
export interface Tunable {
  /** `Namespace.CONSTANT`. */
  readonly key: string;
  readonly label: string;
  readonly description: string;
  readonly group: string;
  readonly unit: string;
  readonly default: number;
  readonly min: number;
  readonly max: number;
  /** Refuse values with a fraction. */
  readonly integer?: boolean;
  /** It changes only what is drawn, so it is no part of a setup. */
  readonly viewOnly?: boolean;
  /** A bot run in which it matters, for previews and probes. */
  readonly trial?: Trial;
}

/** Tunable values by key. */
export type TunableValues = Readonly<Record<string, number>>;

/** Why one value was refused. The message names the key. */
export interface TunableProblem {
  readonly key: string;
  readonly message: string;
}

/** Whether an overlay's values apply to a player, who is otherwise in its control group. */
export type Side = 'on' | 'off';

/** Which live values these are. */
export interface Origin {
  readonly revision: number;
  /** The player's side of each overlay that is running, by name. Left out when none is. */
  readonly sides?: Readonly<Record<string, Side>>;
}

/** The overrides for one player or room: the published values, with its overlays applied. */
export interface LiveValues extends Origin {
  readonly values: TunableValues;
  /** What the game's operators have to say on the title screen. */
  readonly message?: string;
}

/** Where the live overrides come from, in the game and on the server. */
export interface TunableSource {
  /**
   * The last good overrides, at once. They may hold keys that this build lacks. `sideKey` names a room or a player, and
   * always falls on the same sides. Without one, a page answers for its own player, and a server with what everybody has.
   */
  current(sideKey?: string): LiveValues;
  /** Calls back after each change, until the returned function is called. An overlay's start or end keeps the revision. */
  onChange(listener: () => void): () => void;
  /** Resolves once the first fresh values are in, or are not worth waiting for any longer. It never rejects. */
  readonly ready?: Promise<void>;
}

/** With no provider, nothing is ever overridden. */
export const tunableSource: Service<TunableSource> = defineService<TunableSource>('tunable-source', {
  current: () => ({ revision: 0, values: {} }),
  onChange: () => () => undefined,
});

/** What a setup keeps of live values besides the numbers. Undefined before the first publish. */
export function originOf({ revision, sides }: Origin): Origin | undefined {
  return revision > 0 ? { revision, ...(sides && { sides }) } : undefined;
}

/** Declares a tunable, beside its use. List it in the plugin's `tunables`. */
export function tunable(key: string, details: Omit<Tunable, 'key'>): Tunable {
  if (!/^[A-Z][A-Za-z0-9]*\.[A-Z][A-Z0-9_]*$/.test(key)) {
    throw new FourshipError(`The tunable key "${key}" must look like Namespace.CONSTANT.`);
  }
  const declared = { key, ...details };
  const fault = faultIn(declared, declared.default);
  if (fault) throw new FourshipError(`The default of ${fault}`);
  return declared;
}

function faultIn({ key, min, max, integer }: Tunable, value: unknown): string | undefined {
  const allowed = `${key} must be a ${integer ? 'whole ' : ''}number from ${min} to ${max}`;
  if (typeof value !== 'number') return `${allowed}.`;
  const fits = value >= min && value <= max && (!integer || Number.isInteger(value));
  return fits ? undefined : `${allowed}, not ${value}.`;
}

/** Every tunable that these plugins declare, by key. */
export function tunablesOf(plugins: readonly SimPlugin[]): Tunable[] {
  const index = indexByKey(
    plugins,
    'tunable',
    ({ tunables }) => tunables,
    ({ key }) => key,
  );
  return [...index.values()].map(({ item }) => item).sort((a, b) => compareText(a.key, b.key));
}

/** One problem for each unknown key and each value out of bounds. */
export function findTunableProblems(
  tunables: readonly Tunable[],
  values: Readonly<Record<string, unknown>>,
): TunableProblem[] {
  const byKey = new Map(tunables.map((declared) => [declared.key, declared]));
  return Object.entries(values).flatMap(([key, value]) => {
    const declared = byKey.get(key);
    const message = declared ? faultIn(declared, value) : `${key} is not a tunable in this build.`;
    return message === undefined ? [] : [{ key, message }];
  });
}

/** Throws, naming each bad key, unless every value is acceptable. */
export function checkTunables(tunables: readonly Tunable[], values: Readonly<Record<string, unknown>>): void {
  const problems = findTunableProblems(tunables, values);
  if (problems.length > 0) throw new FourshipError(problems.map(({ message }) => message).join(' '));
}

/** A value for every tunable: its override where that is acceptable, and otherwise its default. */
export function withOverrides(tunables: readonly Tunable[], overrides: TunableValues): TunableValues {
  return Object.fromEntries(
    tunables.map((declared) => {
      const override = overrides[declared.key];
      return [declared.key, faultIn(declared, override) ? declared.default : override];
    }),
  );
}
