import { applyTextures, readModel, turnModel, type BakedModel } from '@fourship/kit/models';
import { refusal, t } from '@fourship/kit/sim';
import type { ModelSource } from './choice.ts';

/** A model with its final colours, and a sentence for each thing in its file that is left out. */
export interface LoadedModel {
  readonly baked: BakedModel;
  readonly notices: readonly string[];
}

/** The menu and the ship both want the chosen model again at each turn, and a large one takes seconds to read. */
let latest: { readonly bytes: Uint8Array; readonly model: LoadedModel } | undefined;

async function bytesOf(source: ModelSource): Promise<Uint8Array> {
  if ('bytes' in source) return source.bytes;
  const response = await fetch(source.url).catch(() => undefined);
  if (response?.ok) return new Uint8Array(await response.arrayBuffer());
  throw refusal('not-fetched', 'The hull model {name} could not be fetched.', { name: t(source.name) });
}

async function read(bytes: Uint8Array, name: string): Promise<LoadedModel> {
  if (latest?.bytes.length === bytes.length && latest.bytes.every((byte, at) => byte === bytes[at]))
    return latest.model;
  const { baked, report } = await readModel(bytes, name);
  const notices = [...report.notices, ...(await applyTextures(baked))];
  // Lifted, so that a black model is still seen.
  const { colours } = baked;
  const brightest = colours.reduce((most, value, at) => (at % 4 < 3 ? Math.max(most, value) : most), 0);
  colours.forEach((value, at) => (colours[at] = brightest > 0 ? 0.4 + (0.6 * value) / brightest : 1));
  latest = { bytes, model: { baked, notices: [...new Set(notices)] } };
  return latest.model;
}

/** Fetches, reads, colours and turns a model. */
export async function loadModel(source: ModelSource): Promise<LoadedModel> {
  const { baked, notices } = await read(await bytesOf(source), source.name);
  return { baked: source.turns ? turnModel(baked, source.turns) : baked, notices };
}
