import { isFourshipError, type TunableValues } from '@fourship/core/sim';
import type { Ask } from '@fourship/kit/server';
import { changesBetween, type Change } from '../../shared/changes.ts';
import { showingSchema, type Showing } from '../../shared/overlays.ts';
import { overridesSchema, type Overrides } from '../../shared/overrides.ts';

/** Each try that fails means that somebody else has published, so this many commands can run at once. */
const MAX_TRIES = 50;

/** What was live just before a publish, and what it made. */
export interface Published {
  readonly before: Showing;
  readonly after: Overrides;
}

/** Publishes what `revise` makes of the live values. If somebody publishes meanwhile, it starts again from theirs. */
export async function publish(ask: Ask, note: string, revise: (live: Overrides) => TunableValues): Promise<Published> {
  for (let tries = 1; ; tries++) {
    const before = await ask('api/tunables', showingSchema);
    const headers = { 'If-Match': `"${before.revision}"` };
    const body = { values: revise(before), note };
    try {
      return { before, after: await ask('api/tunables', overridesSchema, { method: 'PUT', headers, body }) };
    } catch (error) {
      if (tries === MAX_TRIES || !isFourshipError(error) || error.code !== 'precondition-failed') throw error;
    }
  }
}

/** One change, as a line. */
export function describeChange({ key, from, to }: Change): string {
  return `${key}: ${from ?? 'default'} → ${to ?? 'default'}`;
}

/** A line for each change that a publish made, and one for its revision. */
export function describePublished({ before, after }: Published): string[] {
  return [...changesBetween(before.values, after.values).map(describeChange), `Published revision ${after.revision}.`];
}

/** A warning for each of these keys that an overlay is keeping at another value than the published one. */
export function describeCovered({ before, after }: Published, keys: readonly string[]): string[] {
  return (before.running ?? []).flatMap(({ name, values }) =>
    keys
      .filter((key) => Object.hasOwn(values, key) && values[key] !== after.values[key])
      .map((key) => `Warning: the overlay ${name} sets ${key} to ${values[key]}, and wins while it is on.`),
  );
}
