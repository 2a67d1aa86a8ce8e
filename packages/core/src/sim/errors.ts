/** What a program needs to know of an error, beside its sentence. */
export interface ErrorDetails extends ErrorOptions {
  /** Names the kind of error, in kebab case. It stays the same when the sentence is reworded or translated. */
  readonly code?: string;
  /** What the sentence was made from, so that it can be said again in another language. */
  readonly values?: Readonly<Record<string, string | number>>;
}

/** Bad input or a bad build. The message is one sentence for a person, so show it without a stack trace. */
export class FourshipError extends Error {
  override readonly name: string = 'FourshipError';
  /** `refused`, unless a more exact one was given. */
  readonly code: string;
  readonly values: Readonly<Record<string, string | number>>;

  constructor(message?: string, { code = 'refused', values = {}, ...options }: ErrorDetails = {}) {
    super(message, options);
    this.code = code;
    this.values = values;
  }
}

/** Like `instanceof`, but also true for an error from a second copy of core. */
export function isFourshipError(error: unknown): error is FourshipError {
  return error instanceof Error && error.name === 'FourshipError';
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
