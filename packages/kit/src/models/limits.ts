import type { FourshipError } from '@fourship/core/sim';
import { formatBytes, t } from '../sim/messages.ts';
import { refusal } from '../sim/refusals.ts';

const MAX_MODEL_BYTES = 20 * 1024 * 1024;

/** What a model may unpack to. Without a limit, a few bytes of sparse or compressed data could ask for gigabytes. */
export const MAX_UNPACKED_BYTES: number = 256 * 1024 * 1024;

/** The most triangles in a model, counting a mesh each time it is placed. */
const MAX_TRIANGLES = 200_000;

/** Refuses a model by its size alone, before any of it is read. */
export function checkModelSize(bytes: number, name: string): void {
  if (bytes <= MAX_MODEL_BYTES) return;
  const size = Math.ceil((bytes / 1024 / 1024) * 10) / 10;
  const values = { name, size, limit: formatBytes(MAX_MODEL_BYTES) };
  throw refusal('too-large', '{name} is {size, number} MB, and a hull may be {limit} at most.', values);
}

/** Refuses a model that has too many triangles. */
export function checkTriangles(found: number, name: string): void {
  if (found <= MAX_TRIANGLES) return;
  const values = { name, found, limit: MAX_TRIANGLES };
  throw refusal(
    'too-large',
    '{name} has {found, number} triangles, and a hull may have {limit, number} at most.',
    values,
  );
}

/** Refuses a model that unpacks to too much. */
export function checkUnpacked(bytes: number, name: string): void {
  if (bytes <= MAX_UNPACKED_BYTES) return;
  const limit = formatBytes(MAX_UNPACKED_BYTES);
  throw refusal('too-large', '{name} unpacks to over {limit}, too much for a hull.', { name, limit });
}

/** What is wrong with a model's data, as a clause in the player's language. `readModel` says it with the file's name. */
export class Damage extends Error {}

/** The refusal for anything that went wrong as a model was read. A library's own words are not for players. */
export function damaged(name: string, cause: unknown): FourshipError {
  const how = cause instanceof Damage ? cause.message : t('its parts do not fit together');
  return refusal('damaged', '{name} is damaged: {how}.', { name, how });
}
