import * as z from 'zod/mini';
import english from 'zod/v4/locales/en.js';
import { FourshipError } from './errors.ts';

/** Any zod schema, classic or mini, that yields a `T`. */
export type Schema<T> = z.core.$ZodType<T>;

/** Named values that survive `JSON.stringify`. */
export type JsonObject = Readonly<Record<string, unknown>>;

const { localeError } = english();

/** Parses `value`, or throws one sentence that names `what` and the first field at fault. */
export function parse<T>(schema: Schema<T>, value: unknown, what: string): T {
  const result = z.safeParse(schema, value, { error: localeError, jitless: true });
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0];
  const place = path.length > 0 ? ` at ${path.map(String).join('.')}` : '';
  throw new FourshipError(`${what} is not valid${place}: ${message}.`);
}
