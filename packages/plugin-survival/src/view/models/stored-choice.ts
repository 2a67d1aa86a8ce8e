import { FourshipError, parse, type Host } from '@fourship/core/sim';
import { storage } from '@fourship/core/view';
import * as z from 'zod/mini';
import { hullModels } from '../../contract/index.ts';
import { modelChoice } from './choice.ts';

const KEY = 'survival/hull-model';
const VERSION = 1;

const pickSchema = z.union([
  z.object({ name: z.string(), bytes: z.instanceof(Uint8Array) }),
  z.object({ id: z.string() }),
]);

/** A player's own file, or the id of a `hullModels` item. */
export type ModelPick = { readonly name: string; readonly bytes: Uint8Array } | { readonly id: string };

function apply(host: Host, pick: ModelPick | undefined): void {
  host.get(modelChoice).current = pick && 'id' in pick ? host.all(hullModels).find(({ id }) => id === pick.id) : pick;
}

function refuseNewer(stored: unknown): void {
  const { version = 0 } = (stored ?? {}) as { version?: number };
  if (version <= VERSION) return;
  throw new FourshipError(`Your hull model was saved in format ${version} by a newer Fourship, and is left as it is.`);
}

/** Takes up the model that this browser has kept, if it has one. */
export async function restoreChoice(host: Host): Promise<void> {
  const stored = await host.get(storage).read(KEY);
  refuseNewer(stored);
  if (stored !== undefined)
    apply(host, parse(z.object({ pick: z.optional(pickSchema) }), stored, 'Your saved hull model').pick);
}

/** Flies this model from now on, or with `undefined` the hulls themselves, and keeps the choice in this browser. */
export async function saveChoice(host: Host, pick: ModelPick | undefined): Promise<void> {
  await host.get(storage).update(KEY, (stored) => {
    refuseNewer(stored);
    return { version: VERSION, pick };
  });
  apply(host, pick);
}
