import { defineSlot, type Slot } from './host/slots.ts';
import type { Schema } from './schema.ts';

/** A row of a content table. */
export interface ContentRow {
  readonly id: string;
}

/**
 * Rows of JSON that any plugin may add to. What the plugins give is only the default: a setup keeps its own copy,
 * and a run reads that.
 */
export interface ContentTable<Row extends ContentRow = ContentRow> extends Slot<Row> {
  readonly schema: Schema<Row>;
}

/** Declares a content table. List it in the owning plugin's `content`. */
export function defineContent<Row extends ContentRow>(key: string, schema: Schema<Row>): ContentTable<Row> {
  return { ...defineSlot<Row>(key), schema };
}

/** The shape of what one plugin keeps in a setup's `data`. */
export interface SetupData<T = unknown> {
  /** The plugin's id. */
  readonly plugin: string;
  /** It is given `{}` when the setup has nothing for the plugin. */
  readonly schema: Schema<T>;
}
