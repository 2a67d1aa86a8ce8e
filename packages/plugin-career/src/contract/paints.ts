import { defineContent, type ContentTable } from '@fourship/core/sim';
import * as z from 'zod/mini';

/** Colours for a ship. One that no goal unlocks is there from the start. */
export interface PaintRow {
  readonly id: string;
  readonly name: string;
  /** Each is written `#rrggbb`. */
  readonly coat: string;
  readonly trim: string;
  /** The two colours flow into each other. */
  readonly shimmers?: boolean;
}

const text = z.string().check(z.minLength(1), z.maxLength(64));
const colour = z.string().check(z.regex(/^#[\da-f]{6}$/i));

/** A loadout's `paint` names one. */
export const paints: ContentTable<PaintRow> = defineContent<PaintRow>(
  'career.paints',
  z.object({ id: text, name: text, coat: colour, trim: colour, shimmers: z.optional(z.boolean()) }),
  { viewOnly: true },
);
