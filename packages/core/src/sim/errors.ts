/** Bad input or a bad build. The message is one sentence for a person, so show it without a stack trace. */
export class FourshipError extends Error {
  override readonly name: string = 'FourshipError';
}

/** Like `instanceof`, but also true for an error from a second copy of core. */
export function isFourshipError(error: unknown): error is FourshipError {
  return error instanceof Error && error.name === 'FourshipError';
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
