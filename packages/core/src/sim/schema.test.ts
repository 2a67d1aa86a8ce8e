import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { parse } from './schema.ts';

test.each([
  [z.number().check(z.gte(0)), -5, 'it must be at least 0'],
  [z.number().check(z.lt(4)), 4, 'it must be less than 4'],
  [z.int(), 1.5, 'it must be a whole number'],
  [z.string(), undefined, 'it is missing'],
  [z.string().check(z.maxLength(2)), 'abc', 'it must have at most 2 characters'],
  [z.array(z.any()).check(z.minLength(2)), [], 'it must have at least 2 items'],
  [z.enum(['easy', 'hard']), 'x', 'it must be "easy" or "hard"'],
  [z.strictObject({}), { hp: 1 }, 'it has no place for "hp"'],
  [z.iso.date(), 'May', 'it is not written as it should be'],
])('a bad field is explained in plain words, with a code (%#)', (schema, field, reason) => {
  expect(() => parse(z.object({ field: schema }), { field }, 'The file')).toThrow(
    expect.objectContaining({ message: `The file is not valid at field: ${reason}.`, code: 'invalid-data' }),
  );
});
