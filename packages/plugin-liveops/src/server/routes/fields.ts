import type { Schema } from '@fourship/core/sim';
import * as z from 'zod/mini';
import { MAX_NOTE_LENGTH } from '../../shared/overrides.ts';

/** Values as a request gives them. Not a record, which would drop a key named `__proto__` instead of refusing it. */
export const offeredValues: Schema<Record<string, unknown>> = z.custom<Record<string, unknown>>(
  (values: unknown) => typeof values === 'object' && values !== null && !Array.isArray(values),
  'expected an object of keys and numbers',
);

/** A write's note, which may be left out. */
export const offeredNote: Schema<string> = z._default(
  z.string().check(
    z.maxLength(MAX_NOTE_LENGTH),
    z.refine((note) => !note.includes('\0'), 'it holds a NUL character'),
  ),
  '',
);
