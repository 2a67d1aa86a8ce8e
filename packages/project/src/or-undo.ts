import { FourshipError, isFourshipError, messageOf } from '@fourship/core/sim';

/** Does some work, or else undoes it and fails with the cause between two sentences. */
export async function orUndo<T>(
  work: () => Promise<T>,
  undo: () => void | Promise<void>,
  [before, after]: readonly [string, string],
): Promise<T> {
  try {
    return await work();
  } catch (error) {
    await undo();
    throw new FourshipError(`${before} ${messageOf(error).replace(/\.?$/, '.')} ${after}`, {
      code: isFourshipError(error) ? error.code : undefined,
    });
  }
}
