import { FourshipError } from '@fourship/core/sim';

/** The largest hull model, in bytes. */
const MAX_MODEL_BYTES: number = 20 * 1024 * 1024;

/** The most triangles in a hull model, counting a mesh each time it is placed. */
export const MAX_TRIANGLES = 200_000;

/** Refuses a model by its size alone, before any of it is read. */
export function checkModelSize(bytes: number, name: string): void {
  if (bytes <= MAX_MODEL_BYTES) return;
  const megabytes = Math.ceil((bytes / 1024 / 1024) * 10) / 10;
  throw new FourshipError(`${name} is ${megabytes} MB, and a hull may be 20 MB at most.`);
}

/** The error for a file that breaks the glTF format. */
export function damaged(name: string, how: string): FourshipError {
  return new FourshipError(`${name} is damaged: ${how}.`);
}
