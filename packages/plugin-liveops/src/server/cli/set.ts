import { terminal } from '@fourship/core/server';
import { build, FourshipError, keysOf, type Host, type LiveKey } from '@fourship/core/sim';
import { signIn, type RemoteFlags } from '@fourship/kit/server';
import { withChanges, type Change } from '../../shared/changes.ts';
import { meantKey } from '../../shared/keys.ts';
import { readTypedNumber } from '../../shared/typed-number.ts';
import { describeCovered, describePublished, publish } from './publish.ts';

/** The flags of `set`. */
export interface SetFlags extends RemoteFlags {
  readonly note?: string;
}

/** `fourship tunables set`. */
export async function set(host: Host, assignments: readonly string[], flags: SetFlags): Promise<void> {
  const keys = keysOf(host.get(build).sim);
  const changes = assignments.map((assignment) => readAssignment(keys, assignment));
  const twice = changes.find(({ key }, index) => changes.findIndex((other) => other.key === key) < index);
  if (twice) throw new FourshipError(`${twice.key} is given twice: keep one.`, { code: 'duplicate-key' });
  const published = await publish(await signIn(flags), flags.note ?? '', ({ values }) => withChanges(values, changes));
  const output = host.get(terminal);
  const named = changes.map(({ key }) => key);
  for (const warning of describeCovered(published, named)) output.progress(warning);
  output.result(flags.json, published.after, describePublished(published).join('\n'));
}

/** An unknown key stays as it is: the server's build may have it, and refuses it otherwise. */
function readAssignment(keys: readonly LiveKey[], assignment: string): Pick<Change, 'key' | 'to'> {
  const [, typed, value] = /^\s*([^=]+?)\s*=(.*)$/s.exec(assignment) ?? [];
  if (!typed) throw new FourshipError(`Write each change as KEY=VALUE, not ${JSON.stringify(assignment)}.`);
  const key = meantKey(keys, typed) ?? typed;
  if (value.trim().toLowerCase() !== 'default') return { key, to: readTypedNumber(value, key) };
  // The server would never see this one.
  if (!keys.some((known) => known.key === key)) throw new FourshipError(`${key} is not a key in this build.`);
  return { key, to: undefined };
}
