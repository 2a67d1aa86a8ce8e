import * as z from 'zod/mini';
import { FourshipError } from './errors.ts';

/** Any zod schema, classic or mini, that yields a `T`. */
export type Schema<T> = z.core.$ZodType<T>;

/** Named values that survive `JSON.stringify`. */
export type JsonObject = Readonly<Record<string, unknown>>;

const TYPES: Partial<Record<string, string>> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a set of named values',
  record: 'a set of named values',
};

const MISSING = 'it is missing';

function bounded(origin: string, bound: string): string {
  if (origin === 'string') return `it must have ${bound} characters`;
  return origin === 'array' ? `it must have ${bound} items` : `it must be ${bound}`;
}

/** Players read these, so they are in plain words and not in zod's. */
function explain(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? MISSING : `it must be ${TYPES[issue.expected] ?? 'of another kind'}`;
    case 'too_small':
      return bounded(issue.origin, `${issue.inclusive === false ? 'more than' : 'at least'} ${issue.minimum}`);
    case 'too_big':
      return bounded(issue.origin, `${issue.inclusive === false ? 'less than' : 'at most'} ${issue.maximum}`);
    case 'invalid_value':
      return `it must be ${issue.values.map((value) => JSON.stringify(value)).join(' or ')}`;
    case 'unrecognized_keys':
      return `it has no place for ${issue.keys.map((key) => JSON.stringify(key)).join(' or ')}`;
    default:
      return 'it is not written as it should be';
  }
}

/** What `explain` says, as values from which another language can say it. */
function faultOf(issue: z.core.$ZodIssue): Record<string, string | number> {
  if (issue.code === 'too_small') return { fault: 'small', limit: Number(issue.minimum) };
  if (issue.code === 'too_big') return { fault: 'large', limit: Number(issue.maximum) };
  return { fault: issue.message === MISSING ? 'missing' : 'other' };
}

/** Parses `value`, or throws one sentence that names `what` and the first field at fault. */
export function parse<T>(schema: Schema<T>, value: unknown, what: string): T {
  const result = z.safeParse(schema, value, { error: explain, jitless: true });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue.path.map(String).join('.');
  throw new FourshipError(`${what} is not valid${field && ` at ${field}`}: ${issue.message}.`, {
    code: 'invalid-data',
    values: { what, field, ...faultOf(issue) },
  });
}
