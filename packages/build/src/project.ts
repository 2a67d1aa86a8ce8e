import { parse } from '@fourship/core/sim';
import { CONFIG_FILE } from '@fourship/project';
import * as z from 'zod/mini';
import { brandSchema } from './brand/brand-config.ts';

const ids = z.optional(z.array(z.string()));
const configSchema = z.object({
  plugins: z.array(z.string()),
  brand: z.optional(brandSchema),
  presets: z._default(z.record(z.string(), z.strictObject({ only: ids, without: ids })), {}),
});

/** What `fourship.config.ts` exports, as it is written. */
export type Config = z.input<typeof configSchema>;

/** A folder with a config, which has been checked. */
export interface Project {
  readonly root: string;
  readonly config: z.output<typeof configSchema>;
}

/** The project in a folder, given what its config exports. */
export function projectAt(root: string, config: unknown): Project {
  return { root, config: parse(configSchema, config, CONFIG_FILE) };
}
